#include "editor/viewport/overlays.h"

#include "core/runtime/draw/picking.h"
#include "editor/project/captions.h"
#include "editor/project/workspace.h"
#include "editor/theme/colors.h"
#include "editor/theme/theme.h"

#include <QPainter>

#include <algorithm>

namespace tidepool {
namespace {

// Beyond these numbers, detail would only be clutter, and slow to paint.
constexpr std::size_t mostOutlines = 200;
constexpr std::size_t mostNamedMarkers = 24;
constexpr std::size_t mostShapedMarkers = 300;

QList<QPolygonF> polygonsOf(const std::vector<std::vector<Float2>>& outlines, float shrinkage)
{
    QList<QPolygonF> polygons;
    for (const std::vector<Float2>& outline : outlines) {
        QPolygonF& polygon = polygons.emplace_back();
        for (const Float2 point : outline)
            polygon << toPoint(point * shrinkage);
    }
    return polygons;
}

void paintBoxes(QPainter& painter, const Sight& sight, const std::set<EntityRef>& entities,
                const QColor& color)
{
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(QPen(color, 0));
    painter.setBrush(Qt::NoBrush);
    for (const auto& [entity, box] : sight.boxesOf(entities))
        painter.drawRect(box);
    painter.setRenderHint(QPainter::Antialiasing);
}

void paintDiamond(QPainter& painter, QPointF center, const QColor& color)
{
    constexpr double reach = Sight::markerRadius - 1;
    const QPolygonF diamond{center - QPointF(reach, 0), center - QPointF(0, reach),
                            center + QPointF(reach, 0), center + QPointF(0, reach)};
    painter.setBrush(withAlpha(overlayColors().window, 170));
    painter.setPen(QPen(color, 1.5));
    painter.drawPolygon(diamond);
}

void paintShadedText(QPainter& painter, QPointF baseline, const QString& text, const QColor& color)
{
    painter.setFont(interfaceFont(11));
    painter.setPen(withAlpha(overlayColors().window, 200));
    painter.drawText(baseline + QPointF(1, 1), text);
    painter.setPen(color);
    painter.drawText(baseline, text);
}

std::set<EntityRef> markedParents(const Sight& sight, const GameReport& report)
{
    std::set<EntityRef> parents;
    if (!report.entities || sight.markers().empty())
        return parents;
    for (const code::WorldKind world : {code::WorldKind::Match, code::WorldKind::Local}) {
        for (const EntityList::Row& row : report.entities->rowsOf(world)) {
            const EntityRef parent{world, row.parent};
            if (!row.parent.isNull() &&
                std::ranges::count(sight.markers(), parent, &Sight::Marker::entity) > 0)
                parents.insert(parent);
        }
    }
    return parents;
}

} // namespace

void paintOutlines(QPainter& painter, const Sight& sight, const std::set<EntityRef>& entities,
                   const QColor& color)
{
    if (entities.empty())
        return;
    if (entities.size() > mostOutlines)
        return paintBoxes(painter, sight, entities, color);
    const std::vector<std::vector<Float2>> outlines = outlinesOf(*sight.picture(), entities);
    if (outlines.size() > mostOutlines)
        return paintBoxes(painter, sight, entities, color);

    const QList<QPolygonF> polygons = polygonsOf(outlines, sight.shrinkage());
    // A light line between dark ones shows against any colours.
    painter.setBrush(Qt::NoBrush);
    const QColor& rim = overlayColors().window;
    for (const auto& [shade, width] : {std::pair(rim, 8.0), std::pair(color, 6.0), std::pair(rim, 2.0)}) {
        painter.setPen(QPen(shade, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        for (const QPolygonF& polygon : polygons)
            painter.drawPolygon(polygon);
    }
    // Erasing the insides leaves one line around shapes that overlap.
    painter.setCompositionMode(QPainter::CompositionMode_DestinationOut);
    painter.setPen(Qt::NoPen);
    painter.setBrush(overlayColors().outline);
    for (const QPolygonF& polygon : polygons)
        painter.drawPolygon(polygon, Qt::WindingFill);
    painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
}

void paintMarkers(QPainter& painter, const Sight& sight, Workspace& workspace,
                  const std::set<EntityRef>& selected, const std::set<EntityRef>& hovered)
{
    const std::size_t count = sight.markers().size();
    // The name of a group would lie across its members.
    const std::set<EntityRef> groups =
        count > mostNamedMarkers ? std::set<EntityRef>() : markedParents(sight, workspace.game().report());
    for (const auto& [entity, pixel] : sight.markers()) {
        const bool isLit = selected.contains(entity) || hovered.contains(entity);
        const QColor& color = selected.contains(entity) ? overlayColors().outline
                              : isLit                   ? overlayColors().accent
                                                        : overlayColors().mutedText;
        if (count > mostShapedMarkers) {
            painter.fillRect(QRect(pixel.toPoint() - QPoint(1, 1), QSize(2, 2)), color);
            continue;
        }
        paintDiamond(painter, pixel, color);
        if ((count > mostNamedMarkers || groups.contains(entity)) && !hovered.contains(entity))
            continue;
        if (const std::optional<Caption> caption = captionOf(workspace.game().report(), entity))
            paintShadedText(painter, pixel + QPointF(Sight::markerRadius + 3, 2 * Sight::markerRadius + 2),
                            caption->name, color);
    }
}

void paintGameFrame(QPainter& painter, const Sight& sight)
{
    const DrawList& picture = *sight.picture();
    if (picture.camera == picture.gameCamera)
        return;
    const Bounds shown = Projection(picture.gameCamera, picture.screenSize, sight.shrinkage())
                             .toWorld(sight.projection().screen());
    const QRectF frame =
        sight.projection().toScreen(shown) & sight.projection().screen().adjusted(-50, -50, 50, 50);
    if (frame.isEmpty())
        return;
    painter.setPen(QPen(withAlpha(overlayColors().localEntity, 200), 1));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(QRectF(frame.toRect()).translated(0.5, 0.5));
    paintShadedText(painter, frame.topLeft() - QPointF(0, 5), "Game camera", overlayColors().localEntity);
}

void paintNote(QPainter& painter, QPointF topLeft, const QString& text)
{
    painter.setFont(interfaceFont(12));
    QRectF plate(topLeft, painter.fontMetrics().size(0, text) + QSize(14, 6));
    const QSizeF room =
        QSizeF(painter.window().size()) / painter.device()->devicePixelRatioF() - plate.size();
    plate.moveTo(std::max(0.0, std::min(plate.x(), room.width())),
                 std::max(0.0, std::min(plate.y(), room.height())));
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(overlayColors().window, 220));
    painter.drawRoundedRect(plate, 5, 5);
    painter.setPen(overlayColors().text);
    painter.drawText(plate, Qt::AlignCenter, text);
}

} // namespace tidepool
