#pragma once

#include "renderer/gui/input_queue.h"
#include "renderer/gui/targets.h"

namespace tidepool::gui {

/// Which widget the keyboard and the gamepad work.
class Focus {
public:
    struct Situation {
        bool isTyping = false;
        bool mayArrowsStart = false;
    };

    /// Moves or drops the focus as the input asks, among the last frame's targets.
    void beginFrame(const FrameInput& input, const Targets& targets, Situation situation);
    /// Drops the focus if its widget is gone or out of reach, and gives it to a modal that came on top.
    void endFrame(const Targets& targets);

    WidgetId widget() const { return m_widget; }
    /// The widget, if it gained the focus in this frame.
    WidgetId newcomer() const { return m_widget == m_lastWidget ? WidgetId::None : m_widget; }
    void give(WidgetId widget) { m_widget = widget; }
    /// Promises the focus to the next widget that is offered it in this frame.
    void promise() { m_isPromised = true; }
    void offer(WidgetId widget);
    /// The frame's command if the widget has the focus and the command did not bring it there.
    Command commandFor(WidgetId widget) const { return widget == m_widget ? m_command : Command::None; }

private:
    void move(Float2 direction, const Targets& targets, Situation situation);

    WidgetId m_widget = WidgetId::None;
    WidgetId m_lastWidget = WidgetId::None;
    bool m_isPromised = false;
    WidgetId m_topModal = WidgetId::None;
    Command m_command = Command::None;
};

} // namespace tidepool::gui
