#include "editor/project/play/held_edges.h"

#include "core/runtime/inspection/edges.h"

#include <algorithm>

namespace tidepool {
namespace {

HeldEdge holdEdgeAt(TouchedWorld& world, code::WorldKind kind, const Value& edge, std::size_t place)
{
    return {DeclarationName::of(world.program(), *edge.type()),
            world.touchTarget({kind, targetOfEdge(edge.bytes())}), world.hold(withTarget(edge, {})),
            static_cast<std::uint32_t>(place)};
}

} // namespace

HeldEdge holdEdge(TouchedWorld& world, EntityRef source, ComponentId relationship, Entity target)
{
    const Relationships& relationships = world.homeOf(source)->storage().relationships();
    const std::vector<Entity> targets = relationships.targetsOf(source.entity, relationship);
    return holdEdgeAt(world, source.world, relationships.get(source.entity, relationship, target),
                      std::ranges::find(targets, target) - targets.begin());
}

std::vector<HeldEdge> holdEdges(TouchedWorld& world, EntityRef source)
{
    std::vector<HeldEdge> held;
    std::map<ComponentId, std::size_t> counts;
    for (const auto& [relationship, edge] : edgesOf(world.homeOf(source)->storage(), source.entity))
        held.push_back(holdEdgeAt(world, source.world, edge, counts[relationship]++));
    return held;
}

std::optional<InspectedComponent> releaseEdge(const TouchedWorld& world, const HeldEdge& held)
{
    const std::optional<ComponentId> id = held.relationship.componentIn(world.program());
    if (!id || !world.program()[*id].relationship)
        return std::nullopt;
    const Type& type = *world.program()[*id].type;
    const std::vector<Entity>& handles = world.roster()[held.target].handles;
    Entity target = world.find(held.target).entity;
    if (target.isNull() && !handles.empty())
        target = handles.back();
    const Value payload = world.release(held.payload, type);
    return InspectedComponent{*id, withTarget(payload.type() ? payload : Value::defaultOf(type), target)};
}

bool linkHeld(TouchedWorld& world, EntityRef source, const HeldEdge& held)
{
    std::optional<InspectedComponent> edge = releaseEdge(world, held);
    return edge && world.apply(edit::Link{source, edge->component, std::move(edge->value), held.place});
}

bool relink(TouchedWorld& world, deed::Relink& deed, std::optional<TouchedId> from,
            std::optional<TouchedId> to)
{
    const EntityRef source = world.find(deed.entity);
    const std::optional<ComponentId> id = deed.edge.relationship.componentIn(world.program());
    if (!id || (to && !world.findTarget(source, *id, *to).isNull()))
        return false;
    const Entity lost = from ? world.findTarget(source, *id, *from) : Entity();
    if (from && lost.isNull())
        return false;
    if (from)
        deed.edge = holdEdge(world, source, *id, lost);
    if (to) {
        deed.edge.target = *to;
        if (!linkHeld(world, source, deed.edge))
            return false;
    }
    if (from)
        world.apply(edit::Unlink{source, *id, lost});
    return true;
}

} // namespace tidepool
