#pragma once

#include <QPointF>
#include <Qt>

#include <optional>
#include <utility>

class QEvent;
class QMouseEvent;
class QWheelEvent;

namespace tidepool {

class EditorCamera;

/// Pans by the middle or right button, or by the left with Space, and zooms by the wheel or a pinch.
class Navigation {
public:
    explicit Navigation(EditorCamera& camera) : m_camera(camera) {}

    /// Returns whether the event is used up.
    bool handle(QEvent& event);
    /// Whether the last event was the release of the right button, which had not moved.
    bool takeClick() { return std::exchange(m_wasClicked, false); }
    /// Lets go of the keys and buttons.
    void reset();
    std::optional<Qt::CursorShape> cursor() const;

private:
    struct Pan {
        Qt::MouseButton button;
        QPointF last;
        bool hasMoved = false;
    };

    bool press(const QMouseEvent& event);
    bool move(const QMouseEvent& event);
    bool release(const QMouseEvent& event);
    void scroll(const QWheelEvent& event);

    EditorCamera& m_camera;
    std::optional<Pan> m_pan;
    bool m_isSpaceHeld = false;
    bool m_wasClicked = false;
};

} // namespace tidepool
