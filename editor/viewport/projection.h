#pragma once

#include "core/runtime/draw/draw_list.h"

#include <QRectF>

#include <cmath>

namespace tidepool {

inline Float2 toFloat2(QPointF point)
{
    return {point.x(), point.y()};
}

inline QPointF toPoint(glm::dvec2 point)
{
    return {point.x, point.y};
}

/// Converts between the world and the viewport's logical pixels.
class Projection {
public:
    Projection() = default;
    /// A pixel of the game's screen takes up `shrinkage` of the viewport's.
    Projection(const Camera& camera, Float2 screenSize, float shrinkage = 1)
        : m_toScreen(camera.worldToScreen(screenSize)), m_screen({}, toPoint(screenSize * shrinkage))
    {
        for (glm::dvec2* column : {&m_toScreen.x, &m_toScreen.y, &m_toScreen.origin})
            *column *= shrinkage;
    }

    const QRectF& screen() const { return m_screen; }
    double pixelsPerUnit() const { return std::abs(m_toScreen.x.x); }

    QPointF toScreen(glm::dvec2 place) const { return toPoint(m_toScreen.point(place)); }
    QRectF toScreen(const Bounds& area) const
    {
        return QRectF(toScreen(area.min), toScreen(area.max)).normalized();
    }
    /// As long as it was in the world.
    QPointF directionToScreen(glm::dvec2 direction) const
    {
        return toPoint(m_toScreen.vector(direction)) / pixelsPerUnit();
    }
    glm::dvec2 toWorld(QPointF pixel) const { return m_toScreen.inverse().point({pixel.x(), pixel.y()}); }
    Bounds toWorld(const QRectF& box) const
    {
        return m_toScreen.inverse().bounds({toFloat2(box.topLeft()), toFloat2(box.bottomRight())});
    }

    /// Drops the digits that no pixel could show, so that what the mouse chose reads well in a file.
    glm::dvec2 rounded(glm::dvec2 length) const
    {
        const double steps = std::pow(10, std::ceil(std::log10(pixelsPerUnit())));
        return glm::dvec2(std::round(length.x * steps), std::round(length.y * steps)) / steps;
    }

private:
    Affine m_toScreen;
    QRectF m_screen;
};

} // namespace tidepool
