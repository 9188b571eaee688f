#include "editor/schedule/graph_camera.h"

#include <algorithm>

namespace tidepool {
namespace {

constexpr double smallestGraphScale = 0.002;
constexpr double readableGraphScale = 0.3;
constexpr double largestGraphScale = 3;

} // namespace

bool GraphCamera::isReadable() const
{
    return m_scale >= readableGraphScale;
}

void GraphCamera::frame(const QRectF& extent, const QRectF& room)
{
    if (!m_framing)
        return;
    const double least = m_framing == Framing::Whole ? smallestGraphScale : readableGraphScale;
    m_scale =
        std::clamp(std::min(room.width() / extent.width(), room.height() / extent.height()), least, 1.0);
    const QRectF scaled(extent.topLeft() * m_scale, extent.size() * m_scale);
    m_shift = room.center() - scaled.center();
    m_shift.rx() = std::max(m_shift.x(), room.left() - scaled.left());
}

void GraphCamera::zoom(double factor, QPointF pixel)
{
    const QPointF anchor = toGraph(pixel);
    m_scale = std::clamp(m_scale * factor, smallestGraphScale, largestGraphScale);
    pan(pixel - toWidget().map(anchor));
}

void GraphCamera::pan(QPointF pixels)
{
    m_framing.reset();
    m_shift += pixels;
}

} // namespace tidepool
