#include "core/runtime/execution/drain.h"

#include "core/base/overloaded.h"
#include "core/runtime/world/hierarchy.h"

#include <fmt/format.h>

#include <algorithm>

namespace tidepool {

bool Drain::run(Recording& recording)
{
    while (const std::optional<Change> change = recording.changes.pop()) {
        if (!apply(*change))
            return false;
    }
    recording.changes.setStamp({});
    recording.changeBytes = 0;
    return true;
}

bool Drain::apply(const Change& change)
{
    const std::uint32_t depth = change.stamp.depth;
    World& storage = m_world.storage();
    m_author = change.stamp.author;
    attributeChange();
    bool isWell = true;
    std::visit(
        Overloaded{
            [&](const change::Spawn& made) { isWell = spawn(made, change.stamp); },
            [&](const change::Add& add) { m_world.add(add.entity, add.component, add.value.bytes); },
            [&](const change::Remove& remove) {
                m_handlers.announceRemoval(remove);
                storage.remove(remove.entity, remove.component);
            },
            [&](const change::Unlink& edge) {
                storage.relationships().unlink(edge.source, edge.relationship, edge.target);
            },
            [&](const change::Destroy& doomed) { isWell = destroy(doomed.entity, depth); },
            [&](const change::Unload& unload) {
                isWell = !m_world.isScene(unload.scene) || destroy(unload.scene, depth);
            },
            [&](const change::Snap& snap) { storage.snap(snap.entity); },
            [&](const change::SnapField& snap) { storage.snap(snap.entity, snap.component, snap.field); },
            [&](const change::SnapSingleton& snap) {
                if (snap.field)
                    storage.singletons().snap(m_world.storageId(snap.singleton), *snap.field);
                else
                    storage.singletons().snap(m_world.storageId(snap.singleton));
            },
            [&](const change::SetParent& link) { setParent(link); },
            [&](const change::Send& send) { isWell = m_handlers.dispatch(send, depth); },
        },
        change.action);
    return isWell;
}

void Drain::attributeChange()
{
    if (m_host.isObserved())
        m_host.attribute(Author::ofStamp(m_world.program(), m_author));
}

bool Drain::spawn(const change::Spawn& spawn, ChangeStamp stamp)
{
    const SpawnOrigin origin{stamp.origin};
    if (const std::optional<PrefabId> prefab = prefabOf(m_world.program(), origin))
        return spawnInstance(*prefab, spawn, stamp);
    if (!m_world.spawn(spawn))
        return true;
    if (m_host.keepsProvenance())
        m_world.setProvenance(spawn.entity, {origin});
    return notify(m_world.builtIns().spawned, spawn.entity, stamp.depth);
}

bool Drain::spawnInstance(PrefabId prefab, const change::Spawn& root, ChangeStamp stamp)
{
    const SpawnOrigin origin{stamp.origin};
    const Program::SpawnSite* site = siteOf(m_world.program(), origin);
    const PrefabUse plain{prefab};
    const std::vector<PrefabSpawner::Made> made =
        m_prefabs.spawn(site && site->instance ? *site->instance : plain, root);
    if (m_host.keepsProvenance()) {
        for (std::uint32_t index = 0; index < made.size(); ++index)
            m_world.setProvenance(made[index].entity,
                                  {origin, AuthoredEntity{prefab, index, made[index].block}});
    }
    return std::ranges::all_of(made, [&](const PrefabSpawner::Made& each) {
        return notify(m_world.builtIns().spawned, each.entity, stamp.depth);
    });
}

bool Drain::notify(EventId event, Entity target, std::uint32_t depth)
{
    return m_handlers.dispatch({.event = event, .hasTarget = true, .target = target}, depth);
}

bool Drain::destroy(Entity entity, std::uint32_t depth)
{
    if (m_world.isScene(entity)) {
        // Last row first, so that no row has to move.
        const std::vector<Entity> owned = m_world.storage().ownedBy(entity);
        if (!std::all_of(owned.rbegin(), owned.rend(),
                         [&](Entity each) { return destroyWithDependants(each, depth); }))
            return false;
    }
    return destroyWithDependants(entity, depth);
}

bool Drain::destroyWithDependants(Entity entity, std::uint32_t depth)
{
    if (!m_world.storage().isAlive(entity))
        return true;
    for (const Entity dependant : m_world.storage().dependantsOf(entity)) {
        if (!destroyAlone(dependant, depth))
            return false;
    }
    return destroyAlone(entity, depth);
}

bool Drain::destroyAlone(Entity entity, std::uint32_t depth)
{
    if (!notify(m_world.builtIns().destroyed, entity, depth))
        return false;
    attributeChange();
    m_world.destroy(entity);
    return true;
}

void Drain::setParent(const change::SetParent& link)
{
    const std::string_view refusal = reparent(m_world, link);
    if (refusal.empty())
        return;
    const bool isMatch = m_world.kind() == code::WorldKind::Match;
    m_host.print({.text = fmt::format("SetParent did nothing: {}", refusal),
                  .tick = isMatch ? std::optional(m_world.tick()) : std::nullopt});
}

} // namespace tidepool
