#include "core/ecs/typed/pending_view.h"

#include "core/ecs/relationships/walks.h"

#include <algorithm>
#include <unordered_set>

namespace tidepool::ecs::detail {

void* PendingView::find(Entity entity, const ComponentType& type, Entity target) const
{
    if (!differs(entity))
        return m_world.find(entity, type, target);
    if (!isAlive(entity) || m_world.isChanging(entity))
        return nullptr;
    if (const Added* added = addedTo(entity, type, target))
        return added->object;
    return keepsStored(entity, type, target) ? m_world.find(entity, type, target) : nullptr;
}

bool PendingView::has(Entity entity, const ComponentType& type) const
{
    return type.relationship ? !firstTarget(entity, type).isNull() : find(entity, type, {}) != nullptr;
}

Entity PendingView::firstTarget(Entity source, const ComponentType& type) const
{
    if (differs(source)) {
        const std::vector<Entity> targets = targetsOf(source, type);
        return targets.empty() ? Entity{} : targets.front();
    }
    const EdgeTable* edges = m_world.edgesOf(type);
    return edges && isAlive(source) ? edges->target(edges->firstFrom(source)) : Entity{};
}

std::vector<Entity> PendingView::targetsOf(Entity source, const ComponentType& type) const
{
    const std::optional<ComponentId> id = m_world.idOf(type);
    if (!id || !isAlive(source) || m_world.isChanging(source))
        return {};
    std::vector<Entity> targets = m_world.core().relationships().targetsOf(source, *id);
    const Values* values = valuesOf(source, type);
    if (!values)
        return targets;
    std::erase_if(targets, [&](Entity target) { return !keepsStored(source, type, target); });
    std::map<std::size_t, Entity> inOrder;
    for (const auto& [target, added] : values->byTarget) {
        if (added.object)
            inOrder.emplace(added.order, target);
    }
    for (const auto& [order, target] : inOrder)
        targets.push_back(target);
    return targets;
}

std::vector<Entity> PendingView::sourcesOf(Entity target, const ComponentType& type) const
{
    const std::optional<ComponentId> id = m_world.idOf(type);
    if (!id || !isAlive(target))
        return {};
    std::vector<Entity> sources = m_world.core().relationships().sourcesOf(target, *id);
    if (m_changed.empty())
        return sources;
    std::erase_if(sources,
                  [&](Entity source) { return !isAlive(source) || !keepsStored(source, type, target); });
    const auto incoming = m_incoming.find({target, type.index});
    if (incoming == m_incoming.end())
        return sources;
    for (const auto& [source, order] : incoming->second) {
        if (const Added* added = addedTo(source, type, target);
            added && added->order == order && isAlive(source))
            sources.push_back(source);
    }
    return sources;
}

std::vector<Reached> PendingView::traverse(Entity root, const ComponentType& type) const
{
    std::vector<Reached> found;
    if (const std::optional<ComponentId> id = m_world.idOf(type); id && m_changed.empty()) {
        for (const tidepool::Reached& reached : tidepool::traverse(m_world.core(), root, *id))
            found.push_back({reached.entity, reached.depth});
        return found;
    }
    std::unordered_set<Entity> seen;
    for (std::vector<Reached> ahead{{root, 0}}; !ahead.empty();) {
        const Reached step = ahead.back();
        ahead.pop_back();
        if (!seen.insert(step.entity).second)
            continue;
        if (step.depth > 0)
            found.push_back(step);
        const std::vector<Entity> sources = sourcesOf(step.entity, type);
        for (auto source = sources.rbegin(); source != sources.rend(); ++source)
            ahead.push_back({*source, step.depth + 1});
    }
    return found;
}

bool PendingView::wouldFormCycle(Entity source, const ComponentType& type, Entity target) const
{
    // Without this, building a long chain from its root would walk the whole of it for each link.
    if (m_world.edgesOf(type)->firstTo(source) == EdgeTable::none &&
        !m_incoming.contains({source, type.index}))
        return source == target;
    for (std::size_t steps = entityCount(); steps > 0 && !target.isNull() && target != source; --steps)
        target = firstTarget(target, type);
    return !target.isNull();
}

void PendingView::noteCreate(Entity entity)
{
    fateOf(entity);
    ++m_created;
}

void PendingView::noteDestroy(Entity entity)
{
    for (std::vector<Entity> doomed{entity}; !doomed.empty();) {
        const Entity target = doomed.back();
        doomed.pop_back();
        if (!isAlive(target))
            continue;
        for (const ComponentType* type : m_world.indexedTypes()) {
            for (const Entity source : sourcesOf(target, *type)) {
                if (type->relationship->cascadesDelete)
                    doomed.push_back(source);
                else
                    noteRemove(source, *type, target);
            }
        }
        fateOf(target).isAlive = false;
        ++m_destroyed;
    }
}

void PendingView::noteAdd(Entity entity, Entity target, Given value)
{
    const ComponentType& type = *value.type;
    fateOf(entity);
    Values& values = m_values[{entity, type.index}];
    if (type.relationship && type.relationship->isExclusive)
        values = {.hidesStored = true};
    values.byTarget[target] = {value.object, ++m_addCount};
    if (type.relationship && type.relationship->hasReverseIndex)
        m_incoming[{target, type.index}].emplace_back(entity, m_addCount);
}

void PendingView::noteRemove(Entity entity, const ComponentType& type, std::optional<Entity> target)
{
    fateOf(entity);
    Values& values = m_values[{entity, type.index}];
    if (target)
        values.byTarget[*target] = {};
    else
        values = {.hidesStored = true};
}

void PendingView::clear()
{
    for (const Entity entity : m_changed)
        m_fates.edit(entity.slot()) = {};
    m_changed.clear();
    m_values.clear();
    m_incoming.clear();
    m_addCount = m_created = m_destroyed = 0;
}

PendingView::Fate& PendingView::fateOf(Entity entity)
{
    Fate& fate = m_fates.edit(entity.slot());
    if (fate.entity != entity) {
        m_changed.push_back(entity);
        fate = {entity, true};
    }
    return fate;
}

const PendingView::Values* PendingView::valuesOf(Entity entity, const ComponentType& type) const
{
    const auto found = hasChanged(entity) ? m_values.find({entity, type.index}) : m_values.end();
    return found == m_values.end() ? nullptr : &found->second;
}

const PendingView::Added* PendingView::addedTo(Entity entity, const ComponentType& type, Entity target) const
{
    const Values* values = valuesOf(entity, type);
    return values && values->byTarget.contains(target) ? &values->byTarget.at(target) : nullptr;
}

bool PendingView::keepsStored(Entity entity, const ComponentType& type, Entity target) const
{
    const Values* values = valuesOf(entity, type);
    return !values || (!values->hidesStored && !values->byTarget.contains(target));
}

} // namespace tidepool::ecs::detail
