#include "core/runtime/execution/drain.h"

#include "core/base/overloaded.h"
#include "core/runtime/execution/prefetching.h"
#include "core/runtime/world/hierarchy.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace tidepool {
namespace {

/// Empty for an edge that was made, and for one with an end that is gone, which is no mistake.
std::string whyWorthTelling(Linking outcome)
{
    switch (outcome) {
    case Linking::SourceIsScene: return "a scene goes only by being unloaded, so it cannot go with a target";
    case Linking::WouldFormCycle: return "the child would be its own ancestor";
    case Linking::TooManyTargets:
        return fmt::format(
            "dense relationships have made {} archetypes, and take no more edges; mark it [Sparse]",
            mostTargetArchetypes);
    case Linking::Done:
    case Linking::SourceIsGone:
    case Linking::TargetIsGone: break;
    }
    return {};
}

} // namespace

bool Drain::runWhileRowsStay(Outbox& outbox)
{
    ChangeQueue& changes = outbox.changes;
    while (!changes.isEmpty()) {
        const ChangeStamp stamp = changes.front().stamp;
        if (const auto* batch = std::get_if<change::Batch>(&changes.front().action)) {
            if (!m_unheard.applyInPlace(*batch))
                break;
            changes.pop();
        } else if (m_unheard.spawn(changes) == 0) {
            break;
        } else if (!m_limits.checkAfterSpawn(stamp)) {
            return false;
        }
    }
    return true;
}

bool Drain::run(Outbox& outbox)
{
    ChangeQueue& changes = outbox.changes;
    while (!changes.isEmpty()) {
        prefetchAhead(m_world.storage(), changes);
        const ChangeStamp stamp = changes.front().stamp;
        if (m_unheard.spawn(changes) > 0) {
            if (!m_limits.checkAfterSpawn(stamp))
                return false;
            continue;
        }
        if (!apply(*changes.pop()))
            return false;
    }
    changes.clear();
    outbox.changes.setStamp({});
    outbox.tally.clear();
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
            [&](const change::Add& given) { add(given); },
            [&](const change::Remove& removal) { remove(removal); },
            [&](const change::Unlink& edge) { unlink(edge); },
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
            [&](const change::Batch& batch) { isWell = apply(batch, depth); },
        },
        change.action);
    return isWell;
}

bool Drain::apply(const change::Batch& batch, std::uint32_t depth)
{
    const auto applyOne = [&]<class Action>(const Action& action) {
        attributeChange();
        if constexpr (std::is_same_v<Action, change::Destroy>)
            return destroy(action.entity, depth);
        else if constexpr (std::is_same_v<Action, change::Add>)
            add(action);
        else
            remove(action);
        return true;
    };
    for (std::size_t index = m_unheard.apply(batch); index < batch.entities.size(); ++index) {
        prefetchAhead(m_world.storage(), batch, index);
        if (!batch.visitChangesOf(index, applyOne))
            return false;
    }
    return true;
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
    if (spawn.bundle->hasEdges)
        reportRefusedEdges(spawn);
    if (m_host.keepsProvenance())
        m_world.setProvenance(spawn.entity, {origin});
    return m_limits.checkAfterSpawn(stamp) && notify(m_world.builtIns().spawned, spawn.entity, stamp.depth);
}

bool Drain::spawnInstance(PrefabId prefab, const change::Spawn& root, ChangeStamp stamp)
{
    if (!m_limits.checkBeforeInstance(prefab, stamp)) {
        m_world.storage().cancel(root.entity);
        return false;
    }
    const SpawnOrigin origin{stamp.origin};
    const Program::SpawnSite* site = siteOf(m_world.program(), origin);
    const PrefabUse plain{prefab};
    const auto link = [this](Entity source, ComponentId relationship, const std::byte* edge) {
        reportRefusal(relationship, m_world.link(source, relationship, edge));
    };
    const std::vector<PrefabSpawner::Made> made =
        m_prefabs.spawn(site && site->instance ? *site->instance : plain, root, link);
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
    return !m_handlers.isAwaited(event) ||
           m_handlers.dispatch({.event = event, .hasTarget = true, .target = target}, depth);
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
    if (m_world.storage().hasDependants(entity)) {
        for (const Entity dependant : m_world.storage().dependantsOf(entity)) {
            if (!destroyAlone(dependant, depth))
                return false;
        }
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

void Drain::add(const change::Add& given)
{
    if (const Linking outcome = m_world.add(given.entity, given.component, given.value.bytes);
        outcome != Linking::Done)
        reportRefusal(given.component, outcome);
}

void Drain::remove(const change::Remove& removal)
{
    if (removal.component == m_world.program().childOf)
        return unlink({removal.entity, removal.component, m_world.storage().parentOf(removal.entity)});
    m_handlers.announceRemoval(removal);
    m_world.storage().remove(removal.entity, removal.component);
}

void Drain::unlink(const change::Unlink& edge)
{
    Relationships& relationships = m_world.storage().relationships();
    if (edge.relationship != m_world.program().childOf)
        relationships.unlink(edge.source, edge.relationship, edge.target);
    else if (relationships.has(edge.source, edge.relationship, edge.target))
        setParent({.child = edge.source, .worldPositionStays = false});
}

void Drain::setParent(const change::SetParent& link)
{
    if (const std::string_view refusal = reparent(m_world, link); !refusal.empty())
        log(fmt::format("SetParent did nothing: {}", refusal));
}

void Drain::reportRefusedEdges(const change::Spawn& spawn)
{
    const Relationships& relationships = m_world.storage().relationships();
    for (const Bundle::Part& part : spawn.bundle->parts) {
        if (part.storeIndex == Bundle::Part::edge)
            reportRefusal(part.component,
                          relationships.check(spawn.entity, part.component,
                                              targetOfEdge(spawn.packedValues + part.offset)));
    }
}

void Drain::reportRefusal(ComponentId relationship, Linking outcome)
{
    if (outcome == Linking::TooManyTargets &&
        std::exchange(m_tickToldOfLimit, m_world.tick()) == m_world.tick())
        return;
    if (const std::string reason = whyWorthTelling(outcome); !reason.empty())
        log(fmt::format("{} was not added: {}", m_world.program()[relationship].type->name, reason));
}

void Drain::log(std::string text)
{
    const bool isMatch = m_world.kind() == code::WorldKind::Match;
    m_host.print({.text = std::move(text), .tick = isMatch ? std::optional(m_world.tick()) : std::nullopt});
}

} // namespace tidepool
