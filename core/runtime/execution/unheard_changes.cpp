#include "core/runtime/execution/unheard_changes.h"

#include "core/base/overloaded.h"

#include <algorithm>

namespace tidepool {

std::size_t UnheardChanges::spawn(std::span<const Change> waiting)
{
    const auto* first = waiting.empty() ? nullptr : std::get_if<change::Spawn>(&waiting.front().action);
    if (!first)
        return 0;
    const SpawnOrigin origin{waiting.front().stamp.origin};
    if (!isUnheard(*first, origin))
        return 0;

    m_entities.clear();
    m_blocks.clear();
    for (const Change& change : waiting.first(std::min(waiting.size(), mostSpawnsAtOnce))) {
        const auto* spawn = std::get_if<change::Spawn>(&change.action);
        if (!spawn || SpawnOrigin{change.stamp.origin} != origin || spawn->bundle != first->bundle ||
            spawn->scene != first->scene)
            break;
        m_entities.push_back(spawn->entity);
        m_blocks.push_back(spawn->packedValues);
    }
    m_bulk.spawn(m_entities, *first->bundle, m_blocks, first->scene);
    if (m_host.keepsProvenance()) {
        for (const Entity entity : m_entities)
            m_world.setProvenance(entity, {origin});
    }
    return m_entities.size();
}

std::size_t UnheardChanges::apply(const change::Batch& batch)
{
    if (m_host.isObserved() || !std::ranges::all_of(batch.kinds, [this](const change::Batch::Kind& kind) {
            return isUnheard(kind);
        }))
        return 0;
    const std::span<const Entity> entities = batch.entities;
    if (m_bulk.applyInPlace(batch))
        return entities.size();
    if (batch.kinds.size() > 1)
        return 0;

    if (const auto* given = std::get_if<change::Add>(batch.kinds.data()))
        m_bulk.add(entities, given->component, given->value.bytes);
    else if (const auto* removal = std::get_if<change::Remove>(batch.kinds.data()))
        m_bulk.remove(entities, removal->component);
    else
        return m_bulk.destroyWhileUnrelated(entities);
    return entities.size();
}

bool UnheardChanges::isUnheard(const change::Spawn& spawn, SpawnOrigin origin) const
{
    const auto needsSeeds = [this](const Bundle::Part& part) {
        return m_world.hasRandomFields(part.component);
    };
    // A scene that is being loaded is its own, and not alive yet.
    return !m_host.isObserved() && !m_handlers.isAwaited(m_world.builtIns().spawned) &&
           !prefabOf(m_world.program(), origin) && !spawn.bundle->hasEdges &&
           (spawn.scene.isNull() || m_world.storage().isAlive(spawn.scene)) &&
           std::ranges::none_of(spawn.bundle->parts, needsSeeds);
}

bool UnheardChanges::isUnheard(const change::Batch::Kind& kind) const
{
    const Program& program = m_world.program();
    return std::visit(
        Overloaded{
            [&](const change::Add& given) {
                return !program[given.component].relationship && !m_world.hasRandomFields(given.component);
            },
            [&](const change::Remove& removal) {
                return !program[removal.component].relationship && !m_handlers.areRemovalsHeard();
            },
            [&](const change::Destroy&) { return !m_handlers.isAwaited(m_world.builtIns().destroyed); },
        },
        kind);
}

} // namespace tidepool
