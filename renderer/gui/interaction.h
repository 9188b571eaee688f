#pragma once

#include "renderer/gui/behaviors.h"
#include "renderer/gui/cursor_lock.h"
#include "renderer/gui/focus.h"
#include "renderer/gui/targets.h"
#include "renderer/gui/text_editor.h"

#include <unordered_map>
#include <utility>

namespace tidepool::gui {

/// From 0 to 1: how far a widget has faded to its hovered and to its pressed colour.
struct Highlight {
    float hover = 0;
    float press = 0;
};

/// What the player does to one widget in this frame.
struct Response {
    Press press;
    /// A press on it ended in this frame, wherever the pointer was.
    bool isReleased = false;
    bool isFocused = false;
    /// None unless it has the focus.
    Command command = Command::None;

    bool isActivated() const { return press.didClick || command == Command::Activate; }
};

/// Decides which widget gets the input.
///
/// Widgets come one by one, and a later one may cover an earlier one. So what is on top, and where
/// the focus can go, is decided from the frame before.
class Interaction {
public:
    void beginFrame(const GuiFrame& frame);
    void endFrame();
    const InputClaims& claims() const { return m_claims; }

    /// The widget hides all of `rect` from the game, but only `handle` can be pressed.
    Response addWidget(WidgetId id, const Rect& rect, const Rect& handle, Focusing focusing);
    Highlight highlight(WidgetId id, const Press& press, float transition);

    /// Returns its index among `targets`, for its box to be filled in.
    std::size_t addArea(WidgetId id);
    std::span<Target> targets() { return m_targets.all; }

    bool isDismissed(WidgetId modal) const;
    void beginModal(WidgetId modal);
    void endModal() { m_modals.pop_back(); }

    void beginDisabled(bool isDisabled);
    void endDisabled();
    bool isDisabled() const { return !m_disabled.empty() && m_disabled.back(); }
    void requestNavigation() { m_isNavigationRequested = true; }

    /// The widgets that follow show, and take the pointer, only inside it.
    void setClip(const Bounds& clip) { m_clip = clip; }
    const Bounds& clip() const { return m_clip; }
    WidgetId underPointer() const { return m_underPointer; }

    // For the view that is running.
    void beginView(ViewId view) { m_view = view; }
    void noteFocusedControl(WidgetId id) { m_focusedControl = {id, m_view}; }
    void claimPointer(const Bounds& place);
    void claimKeyboard();

    const FrameInput& input() const { return m_input; }
    Behaviors& behaviors() { return m_behaviors; }
    Focus& focus() { return m_focus; }
    CursorLock& cursorLock() { return m_cursorLock; }
    TextEditor& textEditor() { return m_textEditor; }

private:
    WidgetId currentModal() const { return m_modals.empty() ? WidgetId::None : m_modals.back(); }
    void updateClaims();

    InputQueue m_queue;
    Behaviors m_behaviors;
    TextEditor m_textEditor{m_behaviors};
    Focus m_focus;
    CursorLock m_cursorLock;

    FrameInput m_input;
    float m_dt = 0;
    bool m_isInert = false;
    bool m_wasTyping = false;
    bool m_isNavigationRequested = false;
    WidgetId m_underPointer = WidgetId::None;
    std::vector<WidgetId> m_modals;
    std::vector<bool> m_disabled;
    Bounds m_clip = Bounds::everything();
    WidgetId m_held = WidgetId::None;
    WidgetId m_lastHeld = WidgetId::None;
    ViewId m_view{};
    std::pair<WidgetId, ViewId> m_focusedControl;

    Targets m_targets;
    Targets m_lastTargets;
    std::unordered_map<WidgetId, Highlight> m_highlights;
    std::unordered_map<WidgetId, Highlight> m_lastHighlights;
    InputClaims m_claims;
    InputClaims m_nextClaims;
};

} // namespace tidepool::gui
