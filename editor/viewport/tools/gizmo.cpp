#include "editor/viewport/tools/gizmo.h"

#include "editor/theme/colors.h"

#include <QPainter>

#include <cmath>

namespace tidepool {
namespace {

constexpr double middleHalfSize = 7;
/// How far beside a line a press still takes it.
constexpr double grip = 7;

/// Shows a light handle against a light picture.
QPen shadowPen(double width)
{
    return {withAlpha(overlayColors().window, 170), width + 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

QPolygonF squareAround(QPointF center, QPointF right, QPointF up)
{
    return {center - right - up, center + right - up, center + right + up, center - right + up};
}

} // namespace

std::optional<Gizmo::Handle> Gizmo::handleAt(QPointF pixel) const
{
    const double x = QPointF::dotProduct(pixel - m_origin, m_axes[0]);
    const double y = QPointF::dotProduct(pixel - m_origin, m_axes[1]);
    if (m_tool == Tool::Rotate)
        return std::abs(std::hypot(x, y) - reach) <= grip ? std::optional(Handle::Both) : std::nullopt;

    const auto isOnArm = [](double along, double beside) {
        return along > 0 && along <= reach + grip && std::abs(beside) <= grip;
    };
    if (std::abs(x) <= middleHalfSize + 2 && std::abs(y) <= middleHalfSize + 2)
        return Handle::Both;
    if (isOnArm(x, y))
        return Handle::X;
    if (isOnArm(y, x))
        return Handle::Y;
    return std::nullopt;
}

void Gizmo::paint(QPainter& painter, std::optional<Handle> lit) const
{
    if (m_tool == Tool::Rotate)
        return paintRing(painter, lit.has_value());
    paintArm(painter, 0, lit == Handle::X);
    paintArm(painter, 1, lit == Handle::Y);
    paintMiddle(painter, lit == Handle::Both);
}

void Gizmo::paintArm(QPainter& painter, std::size_t axis, bool isLit) const
{
    const QPointF along = m_axes[axis];
    const QPointF across = m_axes[1 - axis];
    const QPointF end = m_origin + along * reach;
    const QLineF shaft(m_origin + along * (middleHalfSize + 2), end - along * 5);
    const QPolygonF tip = m_tool == Tool::Scale ? squareAround(end, along * 5, across * 5)
                                                : QPolygonF{end + along * 6, end - along * 8 + across * 6,
                                                            end - along * 8 - across * 6};
    const QColor& color = isLit ? overlayColors().warning : overlayColors().axes[axis];
    painter.setBrush(color);
    painter.setPen(shadowPen(2));
    painter.drawLine(shaft);
    painter.setPen(shadowPen(0));
    painter.drawPolygon(tip);
    painter.setPen(QPen(color, 2));
    painter.drawLine(shaft);
    painter.setPen(Qt::NoPen);
    painter.drawPolygon(tip);
}

void Gizmo::paintMiddle(QPainter& painter, bool isLit) const
{
    const QPolygonF square = squareAround(m_origin, m_axes[0] * middleHalfSize, m_axes[1] * middleHalfSize);
    const QColor& color = isLit                  ? overlayColors().warning
                          : m_tool == Tool::Move ? overlayColors().axes[2]
                                                 : overlayColors().text;
    painter.setBrush(withAlpha(color, 60));
    for (const QPen& pen : {shadowPen(1.5), QPen(color, 1.5)}) {
        painter.setPen(pen);
        painter.drawPolygon(square);
    }
}

void Gizmo::paintRing(QPainter& painter, bool isLit) const
{
    const QColor& color = isLit ? overlayColors().warning : overlayColors().axes[2];
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {shadowPen(2), QPen(color, 2)}) {
        painter.setPen(pen);
        painter.drawEllipse(m_origin, reach, reach);
    }
    painter.setPen(shadowPen(-1));
    painter.setBrush(color);
    painter.drawEllipse(m_origin, 3, 3);
    painter.drawEllipse(m_origin + m_axes[0] * reach, 5, 5);
}

} // namespace tidepool
