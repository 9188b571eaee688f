#pragma once

#include <QLineF>
#include <QPolygonF>

#include <optional>

class QColor;
class QPainter;

namespace tidepool {

/// The course of one arrow on the screen, in logical pixels.
class ArrowShape {
public:
    /// What an arrow starts from or points at. It stays outside the radius.
    struct End {
        QPointF center;
        double radius = 0;
    };

    /// Lane 0 is straight, and the others bow out to the right of the way, or below 0 to the left.
    static ArrowShape between(const End& from, const End& to, double lane = 0);
    /// Up and around, for ends that are one or too close for an arrow. Each `turn` leans another way.
    static ArrowShape loop(const End& from, const End& to, int turn = 0);
    static bool hasRoom(const End& from, const End& to);

    /// At least two, from the tail to the tip.
    const QPolygonF& points() const { return m_points; }
    double distanceTo(QPointF pixel) const;
    /// That far along the part of it that is on the screen, from 0 to 1.
    std::optional<QPointF> pointOn(const QRectF& screen, double share) const;

    void paint(QPainter& painter, const QColor& color, double width) const;

private:
    explicit ArrowShape(QPolygonF points) : m_points(std::move(points)) {}

    QPolygonF m_points;
};

/// The part of the line that is in the box.
std::optional<QLineF> clipped(const QLineF& line, const QRectF& box);

} // namespace tidepool
