#include "core/runtime/execution/drain.h"

#include "core/base/overloaded.h"

#include <fmt/format.h>

#include <algorithm>

namespace tidepool {
namespace {

/// Empty if it was done.
std::string_view whyRefused(Reparenting outcome)
{
    switch (outcome) {
    case Reparenting::ChildIsGone: return "the child is gone";
    case Reparenting::ParentIsGone: return "the parent is gone";
    case Reparenting::ChildIsScene: return "a scene cannot have a parent";
    case Reparenting::WouldFormCycle: return "the child would be its own ancestor";
    case Reparenting::Done: break;
    }
    return {};
}

} // namespace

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
    bool isWell = true;
    std::visit(
        Overloaded{
            [&](const change::Spawn& spawn) {
                if (m_world.spawn(spawn, SpawnOrigin{change.stamp.origin}))
                    isWell = notify(m_world.builtIns().spawned, spawn.entity, depth);
            },
            [&](const change::Add& add) { m_world.add(add.entity, add.component, add.value.bytes); },
            [&](const change::Remove& remove) {
                m_handlers.announceRemoval(remove);
                storage.remove(remove.entity, remove.component);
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
                         [&](Entity each) { return destroyWithDescendants(each, depth); }))
            return false;
    }
    return destroyWithDescendants(entity, depth);
}

bool Drain::destroyWithDescendants(Entity entity, std::uint32_t depth)
{
    if (!m_world.storage().isAlive(entity))
        return true;
    for (const Entity descendant : m_world.storage().descendantsOf(entity)) {
        if (!destroyAlone(descendant, depth))
            return false;
    }
    return destroyAlone(entity, depth);
}

bool Drain::destroyAlone(Entity entity, std::uint32_t depth)
{
    if (!notify(m_world.builtIns().destroyed, entity, depth))
        return false;
    m_world.destroy(entity);
    return true;
}

void Drain::setParent(const change::SetParent& link)
{
    const std::string_view refusal = whyRefused(m_world.setParent(link.child, link.parent));
    if (refusal.empty())
        return;
    const bool isMatch = m_world.kind() == code::WorldKind::Match;
    m_host.print({.text = fmt::format("SetParent did nothing: {}", refusal),
                  .tick = isMatch ? std::optional(m_world.tick()) : std::nullopt});
}

} // namespace tidepool
