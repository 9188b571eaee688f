#include "editor/viewport/sight.h"

#include "core/runtime/draw/picking.h"
#include "editor/project/captions.h"
#include "editor/project/workspace.h"

#include <QLineF>

#include <algorithm>

namespace tidepool {
namespace {

void addDescendants(std::set<EntityRef>& entities, const EntityList& list)
{
    for (const code::WorldKind world : {code::WorldKind::Match, code::WorldKind::Local}) {
        const std::vector<EntityList::Row>& rows = list.rowsOf(world);
        // Parents mostly come first, so few passes find nothing new.
        for (bool hasGrown = true; std::exchange(hasGrown, false);) {
            for (const EntityList::Row& row : rows) {
                if (!row.parent.isNull() && entities.contains({world, row.parent}))
                    hasGrown |= entities.insert({world, row.entity}).second;
            }
        }
    }
}

void dropRepeatedItems(std::vector<Selectable>& items)
{
    std::set<Selectable> seen;
    std::erase_if(items, [&](const Selectable& item) { return !seen.insert(item).second; });
}

} // namespace

Sight::Sight(Workspace& workspace) : m_workspace(workspace)
{
    refresh(1);
}

void Sight::refresh(float shrinkage)
{
    static const auto blank = std::make_shared<const DrawList>();
    static const auto nothing = std::make_shared<const Survey>();
    const GameReport& report = m_workspace.game().report();
    m_picture = report.picture ? report.picture : blank;
    m_survey = report.survey ? report.survey : nothing;
    m_program = report.program;
    m_shrinkage = shrinkage;
    m_projection = m_picture->screenSize.y > 0
                       ? Projection(m_picture->camera, m_picture->screenSize, shrinkage)
                       : Projection();

    m_hidden.clear();
    if (report.status.state == GameState::Previewing) {
        const std::set<authoring::EntityPath>& paths =
            m_workspace.marks().carriers(EntityMarks::Mark::Hidden);
        m_hidden = familiesOf(std::vector<Selectable>(paths.begin(), paths.end()));
    }
    if (!m_hidden.empty())
        m_picture = std::make_shared<const DrawList>(withoutOwners(*m_picture, m_hidden));
    findMarkers();
}

void Sight::findMarkers()
{
    constexpr double cell = 2 * markerRadius;
    const QRectF& screen = m_projection.screen();
    const auto cellOf = [](double pixels) { return static_cast<std::size_t>(pixels / cell); };
    const std::size_t columns = cellOf(screen.width()) + 1;
    std::vector<bool> isTaken(columns * (cellOf(screen.height()) + 1));

    m_markers.clear();
    for (const Survey::Spot& spot : m_survey->spots) {
        if (spot.isDrawn || !std::isfinite(spot.place.x + spot.place.y))
            continue;
        const QPointF pixel = m_projection.toScreen(spot.place);
        if (!screen.contains(pixel))
            continue;
        const std::size_t index = cellOf(pixel.y()) * columns + cellOf(pixel.x());
        if (!isTaken[index] && !isHidden(spot.entity)) {
            isTaken[index] = true;
            m_markers.push_back({spot.entity, pixel});
        }
    }
}

std::vector<Selectable> Sight::itemsAt(QPointF pixel) const
{
    std::vector<EntityRef> entities;
    for (const Survey::Spot& spot : m_survey->spots) {
        if (!spot.isDrawn && QLineF(m_projection.toScreen(spot.place), pixel).length() <= markerRadius &&
            !isHidden(spot.entity))
            entities.push_back(spot.entity);
    }
    std::ranges::reverse(entities);
    std::ranges::copy(entitiesAt(*m_picture, toFloat2(pixel / m_shrinkage)), std::back_inserter(entities));

    std::vector<Selectable> items;
    for (const EntityRef entity : entities) {
        if (const Selectable item = m_workspace.scene().itemOf(entity); !isLocked(item))
            items.insert(items.end(), {wholeOf(item), item});
    }
    dropRepeatedItems(items);
    return items;
}

std::optional<Selectable> Sight::entityAt(QPointF pixel) const
{
    const std::vector<Selectable> hits = itemsAt(pixel);
    return hits.empty() || isBackdrop(hits.front()) ? std::nullopt : std::optional(hits.front());
}

bool Sight::isBackdrop(const Selectable& item) const
{
    const std::optional<EntityRef> entity = m_workspace.scene().entityOf(item);
    const std::optional<Caption> caption =
        entity ? captionOf(m_workspace.game().report(), *entity) : std::nullopt;
    return !caption || caption->kind == Caption::Kind::Scene;
}

std::vector<Selectable> Sight::itemsIn(const QRectF& box) const
{
    std::vector<EntityRef> entities = entitiesIn(
        *m_picture, {toFloat2(box.topLeft() / m_shrinkage), toFloat2(box.bottomRight() / m_shrinkage)});
    for (const Survey::Spot& spot : m_survey->spots) {
        if (!spot.isDrawn && std::isfinite(spot.place.x + spot.place.y) &&
            box.contains(m_projection.toScreen(spot.place)) && !isHidden(spot.entity))
            entities.push_back(spot.entity);
    }

    std::vector<Selectable> items;
    for (const EntityRef entity : entities) {
        if (const Selectable item = m_workspace.scene().itemOf(entity); !isLocked(item))
            items.push_back(wholeOf(item));
    }
    dropRepeatedItems(items);
    return items;
}

std::set<EntityRef> Sight::familiesOf(std::span<const Selectable> items) const
{
    std::set<EntityRef> entities;
    for (const Selectable& item : items) {
        if (const std::optional<EntityRef> entity = m_workspace.scene().entityOf(item))
            entities.insert(*entity);
    }
    if (const std::shared_ptr<const EntityList>& list = m_workspace.game().report().entities;
        list && !entities.empty())
        addDescendants(entities, *list);
    return entities;
}

std::map<EntityRef, QRectF> Sight::boxesOf(const std::set<EntityRef>& entities) const
{
    std::map<EntityRef, QRectF> boxes;
    for (const auto& [entity, box] : boundsOfEach(*m_picture, entities))
        boxes.emplace_hint(boxes.end(), entity,
                           QRectF(toPoint(box.min * m_shrinkage), toPoint(box.max * m_shrinkage)));
    return boxes;
}

std::optional<Bounds> Sight::areaOf(const std::set<EntityRef>& entities) const
{
    Bounds area;
    for (const auto& [entity, box] : boxesOf(entities))
        area.add(m_projection.toWorld(box));
    for (const EntityRef entity : entities) {
        if (const Survey::Spot* spot = m_survey->find(entity))
            area.add(spot->place);
    }
    return area.min.x <= area.max.x ? std::optional(area) : std::nullopt;
}

bool Sight::isLocked(const Selectable& item) const
{
    const auto* path = std::get_if<authoring::EntityPath>(&item);
    return path && m_workspace.marks().covers(EntityMarks::Mark::Locked, *path);
}

Selectable Sight::wholeOf(Selectable item) const
{
    auto* path = std::get_if<authoring::EntityPath>(&item);
    while (path && path->names.size() > 1) {
        const std::optional<authoring::Node> node = m_workspace.reader().find(*path);
        if (!node || !node->isInherited())
            break;
        path->names.pop_back();
    }
    return item;
}

} // namespace tidepool
