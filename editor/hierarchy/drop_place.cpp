#include "editor/hierarchy/drop_place.h"

#include "editor/hierarchy/model/hierarchy_model.h"
#include "editor/theme/colors.h"

#include <QPainter>
#include <QTreeView>

namespace tidepool {
namespace {

/// Before the child at `position`, or the first after it that is not inherited: those always come first.
DropPlace placeAmongChildren(const HierarchyModel& model, const QModelIndex& parent, int position,
                             const QRect& mark)
{
    const std::optional<authoring::Node> node = model.nodeAt(parent);
    DropPlace place{authoring::Slot{*model.pathAt(parent)}, mark, mark.height() == 0,
                    node && !node->isInherited()};
    for (; position < model.rowCount(parent); ++position) {
        const std::optional<authoring::Node> next = model.nodeAt(model.index(position, 0, parent));
        if (next && !next->isInherited()) {
            place.slot->before = next->path().name();
            break;
        }
    }
    return place;
}

DropPlace endOfScene(const QTreeView& tree, const HierarchyModel& model)
{
    const QModelIndex scene = model.sceneIndex();
    if (!model.pathAt(scene))
        return {.mark = tree.viewport()->rect()};
    QModelIndex last = scene;
    while (tree.isExpanded(last) && model.rowCount(last) > 0)
        last = model.index(model.rowCount(last) - 1, 0, last);
    const QRect row = tree.visualRect(scene).adjusted(tree.indentation(), 0, 0, 0);
    return placeAmongChildren(model, scene, model.rowCount(scene),
                              {row.left(), tree.visualRect(last).bottom() + 1, row.width(), 0});
}

} // namespace

void DropPlace::paint(QPainter& painter) const
{
    const QColor color = isPossible ? colors().accent : colors().error;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(color, 1.5));
    if (isBetweenRows) {
        painter.setBrush(colors().panel);
        painter.drawLine(mark.topLeft(), mark.topRight());
        painter.drawEllipse(mark.topLeft(), 3, 3);
    } else {
        painter.setBrush(withAlpha(color, 28));
        painter.drawRoundedRect(QRectF(mark).adjusted(-1, 1, -2, -1), 4, 4);
    }
}

DropPlace dropPlaceAt(const QTreeView& tree, const HierarchyModel& model, QPoint point)
{
    const QModelIndex index = tree.indexAt(point);
    if (!model.pathAt(index))
        return endOfScene(tree, model);

    const QRect row = tree.visualRect(index);
    const int edge = row.height() / 4;
    const QRect under(row.left(), row.bottom() + 1, row.width(), 0);
    const bool isRoot = !index.parent().isValid();
    const bool isAtBottom = point.y() > row.bottom() - edge;
    if (isAtBottom && tree.isExpanded(index) && model.rowCount(index) > 0)
        return placeAmongChildren(model, index, 0, under.adjusted(tree.indentation(), 0, 0, 0));
    if (isAtBottom && !isRoot)
        return placeAmongChildren(model, index.parent(), index.row() + 1, under);
    if (point.y() < row.top() + edge && !isRoot)
        return placeAmongChildren(model, index.parent(), index.row(), under.translated(0, -row.height()));
    return placeAmongChildren(model, index, model.rowCount(index), row);
}

DropPlace liveDropPlaceAt(const QTreeView& tree, const HierarchyModel& model, QPoint point)
{
    const QModelIndex index = tree.indexAt(point);
    if (const auto* entity = index.isValid() ? std::get_if<EntityRef>(&model.itemAt(index)) : nullptr)
        return {.mark = tree.visualRect(index), .liveParent = *entity};
    return {.mark = tree.viewport()->rect()};
}

DropPlace linkDropPlaceAt(const QTreeView& tree, const HierarchyModel& model, QPoint point)
{
    const QModelIndex index = tree.indexAt(point);
    if (!index.isValid())
        return {.mark = tree.viewport()->rect()};
    return {.mark = tree.visualRect(index),
            .target = isTopRow(model, index) ? Selectable() : model.itemAt(index)};
}

DropPlace dropPlaceAmong(const HierarchyModel& model, const QModelIndex& parent, int position)
{
    if (model.arrangement())
        return {.target = isTopRow(model, parent) ? Selectable() : model.itemAt(parent)};
    if (model.pathAt(parent))
        return placeAmongChildren(model, parent, position, {});
    const auto* entity = std::get_if<EntityRef>(&model.itemAt(parent));
    return {.liveParent = entity ? std::optional(*entity) : std::nullopt};
}

bool isTopRow(const HierarchyModel& model, const QModelIndex& index)
{
    const Row& row = model.rowAt(index);
    return !index.parent().isValid() || (row.caption && row.caption->kind == Caption::Kind::Scene);
}

} // namespace tidepool
