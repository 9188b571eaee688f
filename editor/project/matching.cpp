#include "editor/project/matching.h"

#include "core/ecs/relationships/relationships.h"
#include "editor/project/captions.h"

#include <algorithm>
#include <map>

namespace tidepool {
namespace {

EntityShape shapeOfRow(const EntityList& list, code::WorldKind world, const EntityList::Row& row)
{
    EntityShape shape{.components = list.componentSets[row.componentSet],
                      .world = world,
                      .relationships = list.relationshipSets[row.componentSet],
                      .hasParent = !row.parent.isNull()};
    if (const EntityList::Row* scene = row.isScene ? &row : list.find({world, row.scene}))
        shape.sceneComponents = list.componentSets[scene->componentSet];
    return shape;
}

bool hasEdgeToTargetOf(const code::RoutineParameter& filter, const InspectedEntity& entity,
                       const GameReport& report)
{
    const auto holder =
        std::ranges::find(report.singletons, filter.target->singleton, &InspectedSingleton::singleton);
    if (holder == report.singletons.end())
        return false;
    const Entity target = ValueView{nullptr, holder->value.bytes() + filter.target->offset}.as<Entity>();
    return std::ranges::any_of(entity.edges, [&](const InspectedComponent& edge) {
        return edge.component == filter.component && targetOfEdge(edge.value.bytes()) == target;
    });
}

} // namespace

std::optional<EntityShape> shapeOf(const GameReport& report, EntityRef entity)
{
    const EntityList::Row* row = rowOf(report, entity);
    if (!row)
        return std::nullopt;
    EntityShape shape = shapeOfRow(*report.entities, entity.world, *row);
    if (report.inspected && report.inspected->ref == entity)
        shape.hasEdgeTo = [&report](const code::RoutineParameter& filter) {
            return hasEdgeToTargetOf(filter, *report.inspected, report);
        };
    return shape;
}

std::vector<Entity> entitiesOf(const GameReport& report, const code::Routine& routine)
{
    if (!report.entities)
        return {};
    // Many entities, but few shapes: by set of components, by scene, and with a parent or not.
    std::map<std::tuple<std::uint32_t, Entity, bool>, bool> verdicts;
    std::vector<Entity> entities;
    for (const EntityList::Row& row : report.entities->rowsOf(routine.world)) {
        const auto [verdict, isNew] =
            verdicts.try_emplace({row.componentSet, row.scene, row.parent.isNull()});
        if (isNew)
            verdict->second =
                !findMismatch(*report.program, routine, shapeOfRow(*report.entities, routine.world, row));
        if (verdict->second)
            entities.push_back(row.entity);
    }
    return entities;
}

} // namespace tidepool
