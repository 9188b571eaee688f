#include "editor/viewport/tools/stroke.h"

#include "editor/project/workspace.h"
#include "editor/theme/colors.h"

#include <QPainter>

#include <algorithm>

namespace tidepool {

void paintGhost(QPainter& painter, const Projection& projection, const Placeable& placeable, glm::dvec2 place)
{
    if (placeable.picture.isNull() || placeable.extent.isEmpty()) {
        painter.setPen(QPen(overlayColors().accent, 1.5));
        painter.setBrush(withAlpha(overlayColors().accent, 60));
        painter.drawEllipse(projection.toScreen(place), Sight::markerRadius, Sight::markerRadius);
        return;
    }
    const QRectF extent = placeable.extent.translated(toPoint(place));
    painter.save();
    painter.setOpacity(0.65);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(projection.toScreen(Bounds{toFloat2(extent.topLeft()), toFloat2(extent.bottomRight())}),
                      placeable.picture);
    painter.restore();
}

Stroke::Stroke(const ToolContext& context, Placeable placeable, const Pointer& press)
    : m_context(context),
      m_placeable(std::move(placeable)),
      m_grid(context.grid()),
      m_clicked(context.placeAt(press)),
      m_last(context.sight.projection().toWorld(press.pixel))
{
    enter(m_last);
}

void Stroke::follow(const Pointer& pointer)
{
    const glm::dvec2 place = m_context.sight.projection().toWorld(pointer.pixel);
    const glm::dvec2 way = place - m_last;
    // A fixed cell may be far smaller than a pixel.
    const double stride = std::max(m_grid.cell(), 1 / m_context.sight.projection().pixelsPerUnit());
    const int steps = static_cast<int>(std::ceil(std::max(std::abs(way.x), std::abs(way.y)) / stride));
    for (int step = 1; step <= steps; ++step)
        enter(m_last + way * (static_cast<double>(step) / steps));
    m_last = place;
}

void Stroke::enter(glm::dvec2 place)
{
    const glm::vec2 cell = m_grid.snapped(place);
    if (std::ranges::find(m_cells, cell) == m_cells.end())
        m_cells.push_back(cell);
}

void Stroke::finish()
{
    m_context.workspace.placing().place(m_placeable,
                                        {.positions = m_cells.size() > 1 ? m_cells : std::vector{m_clicked}});
}

void Stroke::paint(QPainter& painter) const
{
    for (const glm::vec2 cell : m_cells)
        paintGhost(painter, m_context.sight.projection(), m_placeable, m_cells.size() > 1 ? cell : m_clicked);
}

} // namespace tidepool
