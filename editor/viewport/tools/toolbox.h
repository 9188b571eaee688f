#pragma once

#include "editor/viewport/tools/gizmo_drags.h"
#include "editor/viewport/tools/nudge.h"

namespace tidepool {

/// Decides what the left button and the keys do in the viewport: pick, place, select, link or drag.
class Toolbox final : public QObject {
    Q_OBJECT

public:
    explicit Toolbox(const ToolContext& context);

    /// Nothing when the mouse has left.
    void move(const std::optional<Pointer>& pointer);
    void press(const Pointer& pointer);
    void release();
    /// Selects the very part of a prefab's instance that is there.
    void doubleClick(const Pointer& pointer);
    void setModifiers(Qt::KeyboardModifiers modifiers);
    /// Returns whether the key is one that nudges.
    bool nudge(int key, Qt::KeyboardModifiers modifiers);
    void endNudge() { m_nudge.reset(); }

    /// Takes back the drag, or else ends picking or placing. Returns false if there was none of these.
    bool cancel();
    void abortDrag();

    bool isPressed() const { return m_press.has_value(); }
    /// Nothing while the mouse is elsewhere.
    const std::optional<Pointer>& pointer() const { return m_pointer; }
    bool isDragging() const { return m_drag != nullptr; }
    /// Whether the next click picks or places, and does not select.
    bool isAiming() const;
    /// What a click, or the end of the drag, would select.
    std::span<const Selectable> hovered() const { return m_drag ? m_drag->touched() : m_hovered; }
    /// For when the picture has changed under the pointer.
    void findHovered();
    void paint(QPainter& painter);

private:
    struct Press {
        Pointer pointer;
        std::optional<Gizmo::Handle> handle;
        std::vector<Selectable> hits;
        bool hasMoved = false;
    };

    const Movables& movables();
    std::optional<Gizmo> gizmo();
    std::unique_ptr<Drag> beginDrag(const Press& press);
    void click(const Press& press);
    void followGame();

    ToolContext m_context;
    std::optional<Pointer> m_pointer;
    std::optional<Press> m_press;
    std::unique_ptr<Drag> m_drag;
    std::optional<Nudge> m_nudge;
    std::vector<Selectable> m_hovered;
    /// Worked out when first needed.
    std::optional<Movables> m_movables;
};

} // namespace tidepool
