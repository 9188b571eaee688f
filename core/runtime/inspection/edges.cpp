#include "core/runtime/inspection/edges.h"

#include "core/ecs/values/printing.h"
#include "core/ecs/world.h"

#include <fmt/format.h>

#include <cstring>

namespace tidepool {
namespace {

bool hasDied(const World& world, Entity entity)
{
    return !entity.isNull() && !entity.isTemporary() &&
           entity.generation() < world.entities().generationOf(entity.slot());
}

/// Makes an edge the last of its source's. It keeps its place among its target's.
void moveToEnd(Relationships& relationships, Entity source, ComponentId relationship, Entity target)
{
    const EdgeTable& edges = relationships[relationship].edges;
    std::vector<Entity> laterSources;
    if (edges.traits().hasReverseIndex) {
        for (EdgeTable::Id later = edges.nextTo(edges.find(source, target)); later;
             later = edges.nextTo(later))
            laterSources.push_back(edges.source(later));
    }
    const Value edge = relationships.get(source, relationship, target);
    relationships.unlink(source, relationship, target);
    relationships.restore(source, relationship, edge.bytes());
    for (const Entity later : laterSources)
        relationships.restoreOrder(later, relationship, target);
}

} // namespace

std::vector<ComponentId> shownRelationshipsOf(const World& world, Entity source)
{
    std::vector<ComponentId> found = world.relationships().of(source);
    std::erase_if(found, [&](ComponentId id) { return world.relationships().isChildOf(id); });
    return found;
}

std::vector<InspectedComponent> edgesOf(const World& world, Entity source)
{
    std::vector<InspectedComponent> edges;
    for (const ComponentId id : shownRelationshipsOf(world, source)) {
        for (const Entity target : world.relationships().targetsOf(source, id))
            edges.push_back({id, world.relationships().get(source, id, target)});
    }
    return edges;
}

std::string nameOfEdge(std::string_view relationship, Entity target)
{
    if (target.isTemporary())
        return fmt::format("{}(new)", relationship);
    return fmt::format("{}({})", relationship, printId(target));
}

Value withTarget(Value edge, Entity target)
{
    if (edge.type())
        std::memcpy(edge.bytes(), &target, sizeof target);
    return edge;
}

bool linkAt(World& world, Entity source, ComponentId relationship, const Value& edge, std::uint32_t place)
{
    Relationships& relationships = world.relationships();
    const Entity target = targetOfEdge(edge.bytes());
    const Linking outcome = relationships.check(source, relationship, target);
    const bool outlivesTarget = outcome == Linking::TargetIsGone && hasDied(world, target) &&
                                !relationships[relationship].edges.traits().hasReverseIndex;
    if (outcome != Linking::Done && !outlivesTarget)
        return false;
    const bool isNew = !relationships.has(source, relationship, target);
    relationships.restore(source, relationship, edge.bytes());
    if (!isNew || place == edit::Link::last)
        return true;
    const std::vector<Entity> targets = relationships.targetsOf(source, relationship);
    for (std::size_t index = place; index + 1 < targets.size(); ++index)
        moveToEnd(relationships, source, relationship, targets[index]);
    return true;
}

} // namespace tidepool
