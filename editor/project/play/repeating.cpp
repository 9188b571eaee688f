#include "editor/project/play/repeating.h"

#include "core/base/overloaded.h"
#include "core/runtime/inspection/live_edits.h"
#include "editor/project/play/families.h"
#include "editor/project/play/held_edges.h"

namespace tidepool {
namespace {

bool reparentAgain(TouchedWorld& world, TouchedId id, const deed::Reparent::Side& side)
{
    const EntityRef entity = world.find(id);
    if (!world.apply(edit::SetParent{entity, world.find(side.parent).entity, false}))
        return false;
    const ComponentId transform = world.program().transform;
    world.apply(edit::SetField{
        entity, transform, {}, world.release({side.transform}, *world.program()[transform].type)});
    return true;
}

} // namespace

bool equipWith(TouchedWorld& world, deed::Equip& equip, bool adds)
{
    const EntityRef entity = world.find(equip.entity);
    const std::optional<ComponentId> id = equip.component.componentIn(world.program());
    if (!id || entity.entity.isNull())
        return false;
    if (adds)
        return world
            .apply(edit::AddComponent{entity, *id, world.release(equip.value, *world.program()[*id].type)})
            .isApplied;
    equip.value = world.hold(world.homeOf(entity)->storage().get(entity.entity, *id));
    return world.apply(edit::RemoveComponent{entity, *id}).isApplied;
}

bool repeat(TouchedWorld& world, Deed& deed, Sense sense)
{
    const bool isRedo = sense == Sense::Redo;
    const auto bring = [&](Kindred& family, bool isWanted) {
        return isWanted ? spawnFamily(world, family, Spawning::Exact)
                        : takeAway(world, *entityOf(deed), family);
    };
    return std::visit(
        Overloaded{[&](deed::Set& set) { return world.write(set.field, isRedo ? set.after : set.before); },
                   [&](deed::Equip& equip) { return equipWith(world, equip, equip.adds == isRedo); },
                   [&](deed::Make& make) { return bring(make.family, isRedo); },
                   [&](deed::Delete& deletion) { return bring(deletion.family, !isRedo); },
                   [&](deed::Reparent& link) {
                       return reparentAgain(world, link.entity, isRedo ? link.after : link.before);
                   },
                   [&](deed::Relink& moved) {
                       return isRedo ? relink(world, moved, moved.before, moved.after)
                                     : relink(world, moved, moved.after, moved.before);
                   }},
        deed);
}

} // namespace tidepool
