#include "renderer/gui/focus.h"

#include <utility>

namespace tidepool::gui {

void Focus::beginFrame(const FrameInput& input, const Targets& targets, Situation situation)
{
    m_lastWidget = m_widget;
    m_isPromised = false;
    if (input.didPointerPress)
        m_widget = WidgetId::None;

    const WidgetId before = m_widget;
    switch (input.command) {
    case Command::Next: m_widget = targets.following(m_widget, false); break;
    case Command::Previous: m_widget = targets.following(m_widget, true); break;
    case Command::Left: move({-1, 0}, targets, situation); break;
    case Command::Right: move({1, 0}, targets, situation); break;
    case Command::Up: move({0, -1}, targets, situation); break;
    case Command::Down: move({0, 1}, targets, situation); break;
    case Command::Cancel:
        if (!situation.isTyping)
            m_widget = WidgetId::None;
        break;
    case Command::None:
    case Command::Activate: break;
    }
    m_command = m_widget == before ? input.command : Command::None;
}

void Focus::endFrame(const Targets& targets)
{
    if (targets.topModal != m_topModal && targets.topModal != WidgetId::None &&
        !targets.findFocusable(m_widget))
        m_widget = targets.following(WidgetId::None, false);
    m_topModal = targets.topModal;

    if (!targets.findFocusable(m_widget))
        m_widget = WidgetId::None;
}

void Focus::offer(WidgetId widget)
{
    // The key that led the game to ask for this must not also work the widget.
    if (std::exchange(m_isPromised, false) && std::exchange(m_widget, widget) != widget)
        m_command = Command::None;
}

void Focus::move(Float2 direction, const Targets& targets, Situation situation)
{
    const Target* from = targets.findFocusable(m_widget);
    if (!from) {
        if (situation.mayArrowsStart || targets.topModal != WidgetId::None)
            m_widget = targets.following(WidgetId::None, false);
        return;
    }
    if (direction.x != 0 && (situation.isTyping || from->focusing == Focusing::KeepsSideways))
        return;
    if (const WidgetId neighbor = targets.neighbor(*from, direction); neighbor != WidgetId::None)
        m_widget = neighbor;
}

} // namespace tidepool::gui
