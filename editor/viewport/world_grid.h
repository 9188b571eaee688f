#pragma once

#include "editor/viewport/projection.h"

class QPainter;

namespace tidepool {

/// The lines that things snap to, at one zoom.
class WorldGrid {
public:
    /// With a `fixedCell` of 0, the cell is the smallest round length that is easy to see and hit.
    WorldGrid(const Projection& projection, double fixedCell);

    /// In units.
    double cell() const { return m_cell; }
    double snapped(double length) const { return std::round(length / m_cell) * m_cell; }
    glm::dvec2 snapped(glm::dvec2 place) const { return {snapped(place.x), snapped(place.y)}; }

    void paint(QPainter& painter) const;

private:
    Projection m_projection;
    double m_cell;
};

} // namespace tidepool
