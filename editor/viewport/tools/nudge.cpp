#include "editor/viewport/tools/nudge.h"

#include "editor/project/workspace.h"

#include <cmath>

namespace tidepool {

Nudge::Nudge(const ToolContext& context, const Movables& movables)
    : m_context(context), m_movables(movables), m_gesture(movables.begin("Nudge"))
{}

std::optional<QPointF> Nudge::directionOf(int key)
{
    switch (key) {
    case Qt::Key_Left: return QPointF(-1, 0);
    case Qt::Key_Right: return QPointF(1, 0);
    case Qt::Key_Up: return QPointF(0, -1);
    case Qt::Key_Down: return QPointF(0, 1);
    default: return std::nullopt;
    }
}

void Nudge::push(QPointF direction, bool byCell)
{
    const Projection& projection = m_context.sight.projection();
    const glm::dvec2 pixel = projection.toWorld(direction) - projection.toWorld(QPointF());
    m_motion.offset +=
        byCell ? pixel * projection.pixelsPerUnit() * m_context.grid().cell() : projection.rounded(pixel);
    m_movables.apply(m_motion, m_gesture);
}

} // namespace tidepool
