#include "editor/viewport/trails.h"

#include "editor/project/watching/watch_list.h"
#include "editor/project/workspace.h"
#include "editor/theme/colors.h"
#include "editor/viewport/projection.h"

#include <QPainter>

#include <algorithm>

namespace tidepool {
namespace {

/// Each way from the playhead.
constexpr int ticksOfTrail = 600;
constexpr double trailDotSize = 9;

const Trace* trailOf(const WatchList& watches, const WatchList::Entry& entry)
{
    return entry.watch.kind == Watch::Kind::Trail && entry.isOn ? watches.traceOf(entry) : nullptr;
}

/// Copying a picture takes far less time than drawing a smooth circle.
QImage trailDot(bool isToCome, double pixelRatio)
{
    QImage dot((QSizeF(trailDotSize, trailDotSize) * pixelRatio).toSize(),
               QImage::Format_ARGB32_Premultiplied);
    dot.setDevicePixelRatio(pixelRatio);
    dot.fill(Qt::transparent);
    QPainter painter(&dot);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor shade = withAlpha(overlayColors().window, 170);
    painter.setPen(isToCome ? QPen(overlayColors().paused, 1.2) : QPen(shade, 0.8));
    painter.setBrush(isToCome ? shade : overlayColors().accent);
    painter.drawEllipse(QPointF(trailDotSize / 2, trailDotSize / 2), 2.6, 2.6);
    return dot;
}

/// `direction` is 1 for the future and -1 for the past.
void paintHalfTrail(QPainter& painter, const Projection& projection, const Trace& trace, int playhead,
                    int direction)
{
    const QImage dot = trailDot(direction > 0, painter.device()->devicePixelRatioF());
    std::optional<QPointF> last;
    for (int distance = ticksOfTrail; distance > 0; --distance) {
        const Trace::Moment* moment = trace.at(playhead + direction * distance);
        if (!moment || !moment->value.type())
            continue;
        const QPointF pixel = projection.toScreen(glm::dvec2(moment->value.view().as<glm::vec3>()));
        const bool isOnScreen = std::isfinite(pixel.manhattanLength()) && projection.screen().contains(pixel);
        if (!isOnScreen || (last && (pixel - *last).manhattanLength() < 1))
            continue;
        painter.setOpacity(1 - 0.85 * distance / ticksOfTrail);
        painter.drawImage(pixel - QPointF(trailDotSize / 2, trailDotSize / 2), dot);
        last = pixel;
    }
    painter.setOpacity(1);
}

} // namespace

bool hasTrails(Workspace& workspace)
{
    const WatchList& watches = workspace.watches();
    return std::ranges::any_of(
        watches.entries(), [&](const WatchList::Entry& entry) { return trailOf(watches, entry) != nullptr; });
}

void paintTrails(QPainter& painter, const Projection& projection, Workspace& workspace)
{
    for (const WatchList::Entry& entry : workspace.watches().entries()) {
        const Trace* trace = trailOf(workspace.watches(), entry);
        if (!trace)
            continue;
        for (const int direction : {1, -1})
            paintHalfTrail(painter, projection, *trace, workspace.game().report().history.position,
                           direction);
    }
}

} // namespace tidepool
