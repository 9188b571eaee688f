#include "editor/viewport/world_grid.h"

#include "editor/theme/colors.h"

#include <QPainter>

#include <algorithm>

namespace tidepool {
namespace {

constexpr double smallestCellPixels = 16;

double roundCellFor(double pixelsPerUnit)
{
    const double least = smallestCellPixels / pixelsPerUnit;
    const double power = std::pow(10, std::ceil(std::log10(least)));
    // No halves of a unit, so that shapes of one unit tile at most zooms.
    if (power <= 1)
        return power;
    return power / 5 >= least ? power / 5 : power / 2 >= least ? power / 2 : power;
}

} // namespace

WorldGrid::WorldGrid(const Projection& projection, double fixedCell)
    : m_projection(projection), m_cell(fixedCell > 0 ? fixedCell : roundCellFor(projection.pixelsPerUnit()))
{}

void WorldGrid::paint(QPainter& painter) const
{
    double spacing = m_cell;
    while (spacing * m_projection.pixelsPerUnit() < smallestCellPixels / 2)
        spacing *= 2;
    // Lines fade as they crowd together, so that zooming shows no jumps.
    const int faintness = static_cast<int>(std::clamp(spacing * m_projection.pixelsPerUnit() / 2, 8.0, 24.0));

    const QRectF& screen = m_projection.screen();
    const double ratio = painter.device()->devicePixelRatioF();
    const Bounds shown = m_projection.toWorld(screen);
    for (const int axis : {0, 1}) {
        const double first = std::floor(shown.min[axis] / spacing);
        const int count = static_cast<int>((axis == 0 ? screen.width() : screen.height()) /
                                           m_projection.pixelsPerUnit() / spacing) +
                          2;
        for (int index = 0; index < count; ++index) {
            const double line = first + index;
            const QColor color =
                line == 0 ? withAlpha(overlayColors().axes[1 - axis], 90)
                          : withAlpha(overlayColors().mutedText, std::fmod(line, 10) == 0 ? 48 : faintness);
            const QPointF place = m_projection.toScreen(glm::dvec2(line * spacing)) * ratio;
            painter.fillRect(axis == 0 ? QRectF(std::floor(place.x()) / ratio, 0, 1 / ratio, screen.height())
                                       : QRectF(0, std::floor(place.y()) / ratio, screen.width(), 1 / ratio),
                             color);
        }
    }
}

} // namespace tidepool
