#include "editor/project/play/families.h"

#include "core/ecs/values/comparison.h"
#include "core/ecs/values/handle_replacing.h"
#include "core/ecs/values/handles.h"
#include "core/runtime/inspection/edges.h"
#include "core/runtime/inspection/pedigrees.h"
#include "editor/project/play/held_edges.h"

#include <algorithm>
#include <ranges>
#include <set>

namespace tidepool {
namespace {

using Successors = std::map<Entity, Entity>;

std::vector<InspectedComponent> componentsOf(const TouchedWorld& world, const Likeness& member)
{
    std::vector<InspectedComponent> components;
    for (const auto& [name, held] : member.components) {
        if (const std::optional<ComponentId> id = name.componentIn(world.program());
            id && !world.program()[*id].relationship)
            components.push_back({*id, world.release(held, *world.program()[*id].type)});
    }
    for (const HeldEdge& held : member.edges) {
        if (std::optional<InspectedComponent> edge = releaseEdge(world, held);
            edge && !world.find(held.target).entity.isNull())
            components.push_back(std::move(*edge));
    }
    return components;
}

/// Calls `set` for each field of a component or singleton that holds a handle with a successor.
template <class Set>
void repoint(ValueView owner, code::WorldKind world, const Successors& successors, const Set& set)
{
    for (std::size_t index = 0; index < owner.type->fields.size(); ++index) {
        Value field(owner.field(index));
        if (!canHoldEntities(*field.type()) || worldOfHandlesIn(*field.type()) != world)
            continue;
        replaceHandles(field, successors);
        if (!areIdentical(field.view(), owner.field(index)))
            set(FieldPath{index}, field);
    }
}

void repointEdges(TouchedWorld& world, const InspectedEntity& holder, code::WorldKind kind,
                  const Successors& successors)
{
    std::map<ComponentId, std::uint32_t> counts;
    for (const InspectedComponent& each : holder.edges) {
        const std::uint32_t place = counts[each.component]++;
        Value edge = each.value;
        repoint(each.value.view(), kind, successors, [&](const FieldPath& path, const Value& value) {
            edge.setField(path.front(), value.view());
        });
        if (areIdentical(edge.view(), each.value.view()))
            continue;
        const Entity target = targetOfEdge(each.value.bytes());
        if (world.apply(edit::Link{holder.ref, each.component, edge, place}) &&
            targetOfEdge(edge.bytes()) != target)
            world.apply(edit::Unlink{holder.ref, each.component, target});
    }
}

void repointHolders(TouchedWorld& world, const Kindred& family)
{
    Successors successors;
    const code::WorldKind kind = world.roster()[family.members.front().entity].world;
    for (const Likeness& member : family.members) {
        const Entity alive = world.find(member.entity).entity;
        for (const Entity handle : world.roster()[member.entity].handles) {
            if (!alive.isNull() && !world.homeOf({kind, handle}))
                successors[handle] = alive;
        }
    }
    for (const TouchedId id : family.holders) {
        const EntityRef holder = world.find(id);
        const InspectedEntity inspected = world.game().inspect(holder).value_or(InspectedEntity());
        for (const InspectedComponent& each : inspected.components)
            repoint(each.value.view(), kind, successors, [&](const FieldPath& path, const Value& value) {
                world.apply(edit::SetField{holder, each.component, path, value});
            });
        repointEdges(world, inspected, kind, successors);
    }
    for (const InspectedSingleton& each : world.game().singletons())
        repoint(each.value.view(), kind, successors, [&](const FieldPath& path, const Value& value) {
            world.apply(edit::SetSingletonField{each.singleton, path, value});
        });
}

/// A member can refer to a later one only once that exists.
void settleValues(TouchedWorld& world, const Likeness& member, Spawning spawning)
{
    const EntityRef entity = world.find(member.entity);
    for (const auto& [name, held] : member.components) {
        const std::optional<ComponentId> id = name.componentIn(world.program());
        const RunningWorld* home = world.homeOf(entity);
        if (!id || !home || world.program()[*id].relationship ||
            (spawning == Spawning::Fresh && held.targets.empty()))
            continue;
        Value wanted = world.release(held, *world.program()[*id].type);
        if (!areIdenticalOrNone(wanted, home->storage().get(entity.entity, *id)))
            world.apply(edit::SetField{entity, *id, {}, std::move(wanted)});
    }
}

/// Leaves a member with just the edges that it had, whatever handlers have made of them.
void settleEdges(TouchedWorld& world, const Likeness& member)
{
    const EntityRef source = world.find(member.entity);
    if (!world.homeOf(source))
        return;
    std::vector<InspectedComponent> wanted;
    std::set<std::pair<ComponentId, Entity>> ends;
    for (const HeldEdge& held : member.edges) {
        if (std::optional<InspectedComponent> edge = releaseEdge(world, held)) {
            ends.emplace(edge->component, targetOfEdge(edge->value.bytes()));
            wanted.push_back(std::move(*edge));
        }
    }
    for (const auto& [relationship, edge] : edgesOf(world.homeOf(source)->storage(), source.entity)) {
        if (const Entity target = targetOfEdge(edge.bytes()); !ends.contains({relationship, target}))
            world.apply(edit::Unlink{source, relationship, target});
    }
    std::map<ComponentId, std::uint32_t> counts;
    for (const auto& [relationship, edge] : wanted) {
        const Relationships& relationships = world.homeOf(source)->storage().relationships();
        if (areIdenticalOrNone(edge,
                               relationships.get(source.entity, relationship, targetOfEdge(edge.bytes()))) ||
            world.apply(edit::Link{source, relationship, edge, counts[relationship]}))
            ++counts[relationship];
    }
}

/// An exclusive edge that the game has made in the meantime stays.
void restoreIncoming(TouchedWorld& world, const Kindred::Incoming& incoming)
{
    const EntityRef source = world.find(incoming.source);
    const std::optional<ComponentId> id = incoming.edge.relationship.componentIn(world.program());
    if (!id || !world.homeOf(source))
        return;
    const std::optional<RelationshipTraits>& traits = world.program()[*id].relationship;
    if (traits && !(traits->isExclusive && world.homeOf(source)->storage().has(source.entity, *id)))
        linkHeld(world, source, incoming.edge);
}

/// Calls `visit(relationship, source)` for each edge to `target` that a reverse index knows, parents aside.
template <class Visit>
void forEachIndexedSource(const World& storage, Entity target, const Visit& visit)
{
    for (const Relationship& relationship : storage.relationships().all()) {
        if (&relationship.edges == &storage.relationships().parents())
            continue;
        for (const Entity source : relationship.edges.sourcesOf(target))
            visit(relationship, source);
    }
}

/// Parents come before their children, and otherwise targets before their sources, in their order.
std::vector<Entity> kinOf(const World& storage, Entity top, Kinship kinship)
{
    std::set<Entity> unlisted;
    if (kinship == Kinship::Dependants) {
        const std::vector<Entity> dependants = storage.dependantsOf(top);
        unlisted.insert(dependants.begin(), dependants.end());
    }
    unlisted.insert(top);
    const std::set<Entity> all = unlisted;
    // A cycle of cascading edges may lead to the top's own ancestors.
    while (all.contains(storage.parentOf(top)))
        top = storage.parentOf(top);

    std::vector<Entity> kin{top};
    unlisted.erase(top);
    for (std::size_t next = 0; next < kin.size(); ++next) {
        std::ranges::copy(storage.childrenOf(kin[next]), std::back_inserter(kin));
        forEachIndexedSource(storage, kin[next], [&](const Relationship& relationship, Entity source) {
            if (relationship.edges.traits().cascadesDelete && !all.contains(storage.parentOf(source)) &&
                unlisted.erase(source))
                kin.push_back(source);
        });
        // What is left depends on its own descendants, in a cycle.
        if (next + 1 == kin.size() && kin.size() < all.size()) {
            const auto root = std::ranges::find_if(
                unlisted, [&](Entity each) { return !all.contains(storage.parentOf(each)); });
            kin.push_back(unlisted.extract(root).value());
        }
    }
    return kin;
}

std::vector<Kindred::Incoming> holdIncoming(TouchedWorld& world, const Kindred& family)
{
    std::set<EntityRef> members;
    for (const Likeness& member : family.members)
        members.insert(world.find(member.entity));
    std::vector<Kindred::Incoming> incoming;
    for (const Likeness& member : family.members) {
        const EntityRef target = world.find(member.entity);
        forEachIndexedSource(
            world.homeOf(target)->storage(), target.entity,
            [&](const Relationship& relationship, Entity handle) {
                if (const EntityRef source{target.world, handle}; !members.contains(source))
                    incoming.push_back({*world.touch(source),
                                        holdEdge(world, source, relationship.component->id, target.entity)});
            });
    }
    // A place counts the edges before it, so those come back first.
    std::ranges::stable_sort(incoming, {}, [](const Kindred::Incoming& each) { return each.edge.place; });
    return incoming;
}

/// What the `Spawned` handlers of a member have hung on it, the family has already.
void destroyOffspring(TouchedWorld& world, EntityRef member, const Kindred& family)
{
    const World& storage = world.game().worlds()[member.world]->storage();
    for (const Entity offspring :
         family.hasDependants ? storage.dependantsOf(member.entity) : storage.childrenOf(member.entity))
        world.apply(edit::Destroy{{member.world, offspring}});
}

} // namespace

Kindred familyUnder(TouchedWorld& world, EntityRef top, Kinship kinship)
{
    const RunningWorld& home = *world.homeOf(top);
    const auto touch = [&](Entity entity) { return world.touch({top.world, entity}); };
    Kindred family{.hasDependants = kinship == Kinship::Dependants};
    for (const Entity entity : kinOf(home.storage(), top.entity, kinship)) {
        Likeness member{*touch(entity), touch(home.storage().parentOf(entity)),
                        touch(home.storage().sceneOf(entity)),
                        pedigreeOf(home.provenanceOf(entity), world.program())};
        for (const ComponentId id : home.storage().componentsOf(entity))
            member.components[DeclarationName::of(world.program(), *world.program()[id].type)] =
                world.hold(home.storage().get(entity, id));
        member.edges = holdEdges(world, {top.world, entity});
        family.members.push_back(std::move(member));
    }
    return family;
}

bool takeAway(TouchedWorld& world, TouchedId top, Kindred& family)
{
    const EntityRef entity = world.find(top);
    if (entity.entity.isNull())
        return false;
    family = familyUnder(world, entity, Kinship::Dependants);
    family.incoming = holdIncoming(world, family);
    std::set<TouchedId> holders;
    for (const Likeness& member : family.members) {
        for (const EntityRef holder : world.holdersOf(world.find(member.entity))) {
            if (const std::optional<TouchedId> id = world.touch(holder))
                holders.insert(*id);
        }
    }
    family.holders.assign(holders.begin(), holders.end());
    return world.apply(edit::Destroy{entity}).isApplied;
}

bool spawnFamily(TouchedWorld& world, const Kindred& family, Spawning spawning)
{
    if (!world.find(family.members.front().entity).entity.isNull())
        return true;
    for (const Likeness& member : family.members) {
        const code::WorldKind kind = world.roster()[member.entity].world;
        const EditResult result = world.apply(edit::Spawn{.world = kind,
                                                          .components = componentsOf(world, member),
                                                          .parent = world.find(member.parent).entity,
                                                          .scene = world.find(member.scene).entity,
                                                          .pedigree = member.pedigree});
        if (!result || world.game().fault())
            return false;
        world.roster().addHandle(member.entity, result.spawned);
        if (spawning == Spawning::Exact)
            destroyOffspring(world, {kind, result.spawned}, family);
    }
    for (const Likeness& member : family.members) {
        settleValues(world, member, spawning);
        if (spawning == Spawning::Exact)
            settleEdges(world, member);
    }
    for (const Kindred::Incoming& incoming : family.incoming)
        restoreIncoming(world, incoming);
    repointHolders(world, family);
    return true;
}

void linkToLaterArrivals(TouchedWorld& world, const Kindred& family)
{
    for (const Likeness& member : family.members) {
        // Those that come together are numbered as they come.
        const auto cameLater = [&](TouchedId other) {
            return other >= member.entity && world.roster()[other].isByUser;
        };
        for (const HeldEdge& edge : member.edges) {
            if (cameLater(edge.target) ||
                std::ranges::any_of(std::views::values(edge.payload.targets), cameLater))
                linkHeld(world, world.find(member.entity), edge);
        }
    }
}

} // namespace tidepool
