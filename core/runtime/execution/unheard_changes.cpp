#include "core/runtime/execution/unheard_changes.h"

#include "core/base/overloaded.h"

#include <algorithm>

namespace tidepool {

std::size_t UnheardChanges::spawn(ChangeQueue& changes)
{
    change::SpawnRun run = changes.frontSpawns();
    const SpawnOrigin origin{changes.front().stamp.origin};
    if (run.size() == 0 || !isUnheard(run, origin))
        return 0;

    run.packedValues.count = std::min(run.size(), mostSpawnsAtOnce);
    if (run.size() == 1)
        m_world.storage().spawn(run.entity(0), *run.bundle, run.packedValues.first, run.scene);
    else
        m_bulk.spawn(run);
    for (std::size_t index = 0; m_host.keepsProvenance() && index < run.size(); ++index)
        m_world.setProvenance(run.entity(index), {origin});
    changes.skipSpawns(run.size());
    return run.size();
}

bool UnheardChanges::applyInPlace(const change::Batch& batch)
{
    return isUnheard(batch) && m_bulk.applyInPlace(batch);
}

std::size_t UnheardChanges::apply(const change::Batch& batch)
{
    if (!isUnheard(batch))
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

bool UnheardChanges::isUnheard(const change::SpawnRun& run, SpawnOrigin origin) const
{
    const auto needsSeeds = [this](const Bundle::Part& part) {
        return m_world.hasRandomFields(part.component);
    };
    // A scene that is being loaded is its own, and not alive yet.
    return !m_host.isObserved() && !m_handlers.isAwaited(m_world.builtIns().spawned) &&
           !prefabOf(m_world.program(), origin) && !run.bundle->hasEdges &&
           (run.scene.isNull() || m_world.storage().isAlive(run.scene)) &&
           std::ranges::none_of(run.bundle->parts, needsSeeds);
}

bool UnheardChanges::isUnheard(const change::Batch& batch) const
{
    return !m_host.isObserved() && std::ranges::all_of(batch.kinds, [this](const change::Batch::Kind& kind) {
        return isUnheard(kind);
    });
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
