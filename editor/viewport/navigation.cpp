#include "editor/viewport/navigation.h"

#include "editor/viewport/editor_camera.h"
#include "editor/viewport/projection.h"

#include <QMouseEvent>

#include <cmath>

namespace tidepool {

bool Navigation::handle(QEvent& event)
{
    switch (event.type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick: return press(static_cast<QMouseEvent&>(event));
    case QEvent::MouseMove: return move(static_cast<QMouseEvent&>(event));
    case QEvent::MouseButtonRelease: return release(static_cast<QMouseEvent&>(event));
    case QEvent::Wheel: scroll(static_cast<QWheelEvent&>(event)); return true;
    case QEvent::NativeGesture: {
        const auto& gesture = static_cast<QNativeGestureEvent&>(event);
        if (gesture.gestureType() == Qt::ZoomNativeGesture)
            m_camera.zoom(std::exp(gesture.value()), toFloat2(gesture.position()));
        return true;
    }
    case QEvent::KeyPress:
    case QEvent::KeyRelease: {
        const auto& key = static_cast<QKeyEvent&>(event);
        if (key.key() == Qt::Key_Space && !key.isAutoRepeat())
            m_isSpaceHeld = event.type() == QEvent::KeyPress;
        return key.key() == Qt::Key_Space;
    }
    default: return false;
    }
}

void Navigation::reset()
{
    m_pan.reset();
    m_isSpaceHeld = false;
}

std::optional<Qt::CursorShape> Navigation::cursor() const
{
    if (m_pan && m_pan->hasMoved)
        return Qt::ClosedHandCursor;
    return m_isSpaceHeld ? std::optional(Qt::OpenHandCursor) : std::nullopt;
}

bool Navigation::press(const QMouseEvent& event)
{
    if (!m_pan && (event.button() != Qt::LeftButton || m_isSpaceHeld))
        m_pan = Pan{event.button(), event.position()};
    return m_pan.has_value();
}

bool Navigation::move(const QMouseEvent& event)
{
    if (!m_pan)
        return false;
    constexpr double slack = 3;
    const QPointF way = event.position() - m_pan->last;
    m_pan->hasMoved |= way.manhattanLength() > slack;
    if (m_pan->hasMoved) {
        m_camera.pan(toFloat2(way));
        m_pan->last = event.position();
    }
    return true;
}

bool Navigation::release(const QMouseEvent& event)
{
    if (!m_pan || m_pan->button != event.button())
        return m_pan.has_value();
    m_wasClicked = event.button() == Qt::RightButton && !m_pan->hasMoved;
    m_pan.reset();
    return true;
}

void Navigation::scroll(const QWheelEvent& event)
{
    // Only fingers on a touchpad scroll in phases.
    if (event.phase() != Qt::NoScrollPhase && !event.modifiers().testFlag(Qt::ControlModifier)) {
        m_camera.pan(toFloat2(event.pixelDelta()));
    } else if (event.angleDelta().y() != 0) {
        constexpr double notchesToDouble = 4;
        const double notches = event.angleDelta().y() / double{QWheelEvent::DefaultDeltasPerStep};
        m_camera.zoom(std::exp2(notches / notchesToDouble), toFloat2(event.position()));
    }
}

} // namespace tidepool
