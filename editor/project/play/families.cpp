#include "editor/project/play/families.h"

#include "core/ecs/values/comparison.h"
#include "core/ecs/values/handle_replacing.h"
#include "core/ecs/values/handles.h"
#include "core/runtime/inspection/pedigrees.h"

#include <set>

namespace tidepool {
namespace {

using Successors = std::map<Entity, Entity>;

std::vector<InspectedComponent> componentsOf(const TouchedWorld& world, const Likeness& member)
{
    std::vector<InspectedComponent> components;
    for (const auto& [name, held] : member.components) {
        if (const std::optional<ComponentId> id = name.componentIn(world.program()))
            components.push_back({*id, world.release(held, *world.program()[*id].type)});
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
        if (!id || !home || (spawning == Spawning::Fresh && held.targets.empty()))
            continue;
        Value wanted = world.release(held, *world.program()[*id].type);
        if (!areIdenticalOrNone(wanted, home->storage().get(entity.entity, *id)))
            world.apply(edit::SetField{entity, *id, {}, std::move(wanted)});
    }
}

} // namespace

Kindred familyUnder(TouchedWorld& world, EntityRef top)
{
    const RunningWorld& home = *world.homeOf(top);
    const auto touch = [&](Entity entity) { return world.touch({top.world, entity}); };
    Kindred family;
    std::vector<Entity> entities{top.entity};
    for (std::size_t next = 0; next < entities.size(); ++next) {
        const Entity entity = entities[next];
        Likeness member{*touch(entity), touch(home.storage().parentOf(entity)),
                        touch(home.storage().sceneOf(entity)),
                        pedigreeOf(home.provenanceOf(entity), world.program())};
        for (const ComponentId id : home.storage().componentsOf(entity))
            member.components[DeclarationName::of(world.program(), *world.program()[id].type)] =
                world.hold(home.storage().get(entity, id));
        family.members.push_back(std::move(member));
        std::ranges::copy(home.storage().childrenOf(entity), std::back_inserter(entities));
    }
    return family;
}

bool takeAway(TouchedWorld& world, TouchedId top, Kindred& family)
{
    const EntityRef entity = world.find(top);
    if (entity.entity.isNull())
        return false;
    family = familyUnder(world, entity);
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
        if (spawning == Spawning::Exact) {
            for (const Entity child : world.game().worlds()[kind]->storage().childrenOf(result.spawned))
                world.apply(edit::Destroy{{kind, child}});
        }
    }
    for (const Likeness& member : family.members)
        settleValues(world, member, spawning);
    repointHolders(world, family);
    return true;
}

} // namespace tidepool
