#include "editor/project/matching.h"

#include <algorithm>
#include <map>

namespace tidepool {
namespace {

const std::vector<EntityList::Row>& listedIn(const EntityList& list, code::WorldKind world)
{
    return world == code::WorldKind::Match ? list.match : list.local;
}

/// Null if it is not alive.
const EntityList::Row* findListed(const EntityList& list, EntityRef entity)
{
    const std::vector<EntityList::Row>& rows = listedIn(list, entity.world);
    const auto row = std::ranges::lower_bound(rows, entity.entity, {}, &EntityList::Row::entity);
    return row != rows.end() && row->entity == entity.entity ? &*row : nullptr;
}

EntityShape shapeOfRow(const EntityList& list, code::WorldKind world, const EntityList::Row& row)
{
    EntityShape shape{.components = list.componentSets[row.componentSet], .world = world};
    if (const EntityList::Row* scene = row.isScene ? &row : findListed(list, {world, row.scene}))
        shape.sceneComponents = list.componentSets[scene->componentSet];
    return shape;
}

} // namespace

std::optional<EntityShape> shapeOf(const GameReport& report, EntityRef entity)
{
    const EntityList::Row* row = report.entities ? findListed(*report.entities, entity) : nullptr;
    return row ? std::optional(shapeOfRow(*report.entities, entity.world, *row)) : std::nullopt;
}

std::vector<Entity> entitiesOf(const GameReport& report, const code::Routine& routine)
{
    if (!report.entities)
        return {};
    // Many entities, but few shapes: by set of components and by scene.
    std::map<std::pair<std::uint32_t, Entity>, bool> verdicts;
    std::vector<Entity> entities;
    for (const EntityList::Row& row : listedIn(*report.entities, routine.world)) {
        const auto [verdict, isNew] = verdicts.try_emplace({row.componentSet, row.scene});
        if (isNew)
            verdict->second =
                !findMismatch(*report.program, routine, shapeOfRow(*report.entities, routine.world, row));
        if (verdict->second)
            entities.push_back(row.entity);
    }
    return entities;
}

} // namespace tidepool
