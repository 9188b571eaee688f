#include "editor/viewport/scene_view.h"

#include "core/runtime/draw/picking.h"
#include "editor/project/workspace.h"
#include "editor/theme/colors.h"

#include <QMouseEvent>
#include <QPainter>

#include <algorithm>

namespace tidepool {
namespace {

/// An entity that draws more things than this gets one box around them all.
constexpr std::size_t mostOutlines = 200;

std::vector<std::vector<Float2>> selectionShapes(const DrawList& picture, EntityRef entity)
{
    std::vector<std::vector<Float2>> outlines = outlinesOf(picture, entity);
    if (outlines.size() <= mostOutlines)
        return outlines;
    const Bounds box = boundsOf(picture, entity);
    return {{box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}}};
}

/// Qt smooths lines on an image, but not in OpenGL without multisampling.
QImage outlineImage(const QList<QPolygonF>& polygons, const QRect& area, double pixelRatio)
{
    QImage image(area.size() * pixelRatio, QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(pixelRatio);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(-area.topLeft());
    // A light line between dark ones shows against any colours.
    for (const auto& [color, width] : {std::pair(colors().window, 8.0), std::pair(colors().outline, 6.0),
                                       std::pair(colors().window, 2.0)}) {
        painter.setPen(QPen(color, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        for (const QPolygonF& polygon : polygons)
            painter.drawPolygon(polygon);
    }
    // Erasing the insides leaves one line around shapes that overlap.
    painter.setCompositionMode(QPainter::CompositionMode_DestinationOut);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colors().outline);
    for (const QPolygonF& polygon : polygons)
        painter.drawPolygon(polygon, Qt::WindingFill);
    return image;
}

} // namespace

SceneView::SceneView(Workspace& workspace) : GameView(workspace.game().host()), m_workspace(workspace)
{
    setMinimumSize(160, 120);
    connect(&workspace.selection(), &Selection::changed, this, qOverload<>(&QWidget::update));
}

void SceneView::paintOverlay(QPainter& painter)
{
    const std::optional<EntityRef> entity = m_workspace.scene().entityOf(m_workspace.selection().current());
    if (!entity || !picture())
        return;
    QList<QPolygonF> polygons;
    QRectF bounds;
    for (const std::vector<Float2>& shape : selectionShapes(*picture(), *entity)) {
        QPolygonF& polygon = polygons.emplace_back();
        for (const Float2 point : shape)
            polygon << QPointF(point.x, point.y);
        bounds |= polygon.boundingRect().adjusted(-5, -5, 5, 5);
    }
    const QRect area = (bounds & QRectF(rect())).toAlignedRect();
    if (!area.isEmpty())
        painter.drawImage(area.topLeft(), outlineImage(polygons, area, devicePixelRatioF()));
}

void SceneView::mousePressEvent(QMouseEvent* event)
{
    if (sendsInput() || event->button() != Qt::LeftButton || !picture())
        return;
    Selection& selection = m_workspace.selection();
    const std::vector<EntityRef> hits =
        entitiesAt(*picture(), Float2(event->position().x(), event->position().y()));
    if (hits.empty()) {
        selection.clear();
        return;
    }
    // With Alt, the click goes to what lies under the selected entity.
    const auto selected =
        std::find(hits.begin(), hits.end(), m_workspace.scene().entityOf(selection.current()));
    const bool goesDeeper = event->modifiers().testFlag(Qt::AltModifier) && hits.end() - selected > 1;
    selection.select(m_workspace.scene().itemOf(goesDeeper ? *(selected + 1) : hits.front()));
}

void SceneView::keyPressEvent(QKeyEvent* event)
{
    if (!sendsInput() && event->key() == Qt::Key_Escape)
        m_workspace.selection().clear();
    else
        GameView::keyPressEvent(event);
}

} // namespace tidepool
