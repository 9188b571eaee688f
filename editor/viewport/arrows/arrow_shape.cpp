#include "editor/viewport/arrows/arrow_shape.h"

#include "editor/theme/colors.h"

#include <QPainter>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace tidepool {
namespace {

constexpr double arrowHeadLength = 9;
constexpr double laneWidth = 24;
constexpr int curveSegments = 20;

QPointF unitOf(QPointF way)
{
    const double length = std::hypot(way.x(), way.y());
    return length > 0 ? way / length : QPointF(1, 0);
}

QPointF rightOf(QPointF way)
{
    return {-way.y(), way.x()};
}

QPolygonF cubicThrough(const std::array<QPointF, 4>& controls)
{
    QPolygonF points;
    for (int step = 0; step <= curveSegments; ++step) {
        const double done = static_cast<double>(step) / curveSegments;
        const double left = 1 - done;
        points << controls[0] * (left * left * left) + controls[1] * (3 * left * left * done) +
                      controls[2] * (3 * left * done * done) + controls[3] * (done * done * done);
    }
    return points;
}

} // namespace

bool ArrowShape::hasRoom(const End& from, const End& to)
{
    return QLineF(from.center, to.center).length() > from.radius + to.radius + arrowHeadLength;
}

ArrowShape ArrowShape::between(const End& from, const End& to, double lane)
{
    const QPointF middle = (from.center + to.center) / 2;
    const QPointF bend = middle + rightOf(unitOf(to.center - from.center)) * (2 * lane * laneWidth);
    const QPointF tail = from.center + unitOf(bend - from.center) * from.radius;
    const QPointF tip = to.center + unitOf(bend - to.center) * to.radius;
    if (lane == 0)
        return ArrowShape(QPolygonF{tail, tip});
    return ArrowShape(cubicThrough({tail, (tail + 2 * bend) / 3, (tip + 2 * bend) / 3, tip}));
}

ArrowShape ArrowShape::loop(const End& from, const End& to, int turn)
{
    constexpr double spread = 32;
    constexpr double reach = 44;
    // The first keeps clear of the gizmo's arms, and no two of the next few lean alike.
    const double degrees = 135 + 100 * turn;
    const QPointF out = QLineF::fromPolar(1, degrees + spread).p2();
    const QPointF back = QLineF::fromPolar(1, degrees - spread).p2();
    const QPointF tail = from.center + out * from.radius;
    const QPointF tip = to.center + back * to.radius;
    return ArrowShape(cubicThrough({tail, tail + out * reach, tip + back * reach, tip}));
}

double ArrowShape::distanceTo(QPointF pixel) const
{
    double least = std::numeric_limits<double>::infinity();
    for (qsizetype index = 1; index < m_points.size(); ++index) {
        const QLineF segment(m_points[index - 1], m_points[index]);
        const QPointF along = unitOf(segment.p2() - segment.p1());
        const double reached =
            std::clamp(QPointF::dotProduct(pixel - segment.p1(), along), 0.0, segment.length());
        least = std::min(least, QLineF(segment.p1() + along * reached, pixel).length());
    }
    return least;
}

std::optional<QPointF> ArrowShape::pointOn(const QRectF& screen, double share) const
{
    QList<QLineF> shown;
    double length = 0;
    for (qsizetype index = 1; index < m_points.size(); ++index) {
        if (const std::optional<QLineF> part = clipped({m_points[index - 1], m_points[index]}, screen)) {
            shown << *part;
            length += part->length();
        }
    }
    double left = length * share;
    for (const QLineF& part : shown) {
        if (left < part.length())
            return part.pointAt(left / part.length());
        left -= part.length();
    }
    return shown.isEmpty() ? std::nullopt : std::optional(shown.last().p2());
}

void ArrowShape::paint(QPainter& painter, const QColor& color, double width) const
{
    const double headLength = arrowHeadLength + width;
    const QPointF tip = m_points.last();
    QPolygonF shaft = m_points;
    while (shaft.size() > 1 && QLineF(shaft.last(), tip).length() < headLength)
        shaft.removeLast();
    const QPointF along = unitOf(tip - shaft.last());
    const QPointF neck = tip - along * headLength;
    const QPointF wing = rightOf(along) * (headLength * 0.42);
    const QPolygonF head{tip, neck + wing, neck - wing};
    shaft << neck;

    // A dark rim shows against any colours.
    const QColor rim = withAlpha(overlayColors().window, color.alpha() / 2);
    painter.setPen(QPen(rim, width + 2, Qt::SolidLine, Qt::FlatCap));
    painter.drawPolyline(shaft);
    painter.setPen(QPen(rim, 1));
    painter.setBrush(color);
    painter.drawPolygon(head);
    painter.setPen(QPen(color, width, Qt::SolidLine, Qt::FlatCap));
    painter.drawPolyline(shaft);
}

std::optional<QLineF> clipped(const QLineF& line, const QRectF& box)
{
    double enters = 0;
    double leaves = 1;
    const auto keepBetween = [&](double start, double step, double low, double high) {
        if (step == 0)
            return low <= start && start <= high;
        const double atLow = (low - start) / step;
        const double atHigh = (high - start) / step;
        enters = std::max(enters, std::min(atLow, atHigh));
        leaves = std::min(leaves, std::max(atLow, atHigh));
        return enters <= leaves;
    };
    if (!keepBetween(line.x1(), line.dx(), box.left(), box.right()) ||
        !keepBetween(line.y1(), line.dy(), box.top(), box.bottom()))
        return std::nullopt;
    return QLineF(line.pointAt(enters), line.pointAt(leaves));
}

} // namespace tidepool
