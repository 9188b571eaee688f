#include "renderer/gui/interaction.h"

#include "renderer/gui/rects.h"

#include <algorithm>
#include <utility>

namespace tidepool::gui {

void Interaction::beginFrame(const GuiFrame& frame)
{
    m_dt = frame.dt > 0 ? frame.dt : 0;
    m_isInert = frame.isInert;
    m_input = m_isInert ? FrameInput{} : m_queue.takeFrame(frame.events, m_dt);
    m_cursorLock.beginFrame(frame.events);
    if (m_cursorLock.isLocked()) {
        m_input.pointer.reset();
        m_input.isPointerDown = m_input.didPointerPress = false;
    }
    m_underPointer = m_input.pointer ? m_lastTargets.topmostAt(*m_input.pointer) : WidgetId::None;
    m_wasTyping = m_textEditor.field() != WidgetId::None;

    const bool mayArrowsStart = std::exchange(m_isNavigationRequested, false) || !frame.matchReadsDevices;
    m_focus.beginFrame(m_input, m_lastTargets, {m_wasTyping, mayArrowsStart});
    m_behaviors.beginFrame(m_input, m_dt);
    m_textEditor.beginFrame(m_input, m_dt);

    m_targets.all.clear();
    m_targets.topModal = WidgetId::None;
    m_highlights.clear();
    m_modals.clear();
    m_disabled.clear();
    m_clip = Bounds::everything();
    m_lastHeld = std::exchange(m_held, WidgetId::None);
    m_focusedControl = {};
    m_nextClaims = {};
}

void Interaction::endFrame()
{
    m_textEditor.endFrame();
    m_behaviors.endFrame();
    m_focus.endFrame(m_targets);
    m_cursorLock.endFrame(m_isInert || m_targets.topModal != WidgetId::None);
    updateClaims();
    std::swap(m_targets, m_lastTargets);
    std::swap(m_highlights, m_lastHighlights);
}

Response Interaction::addWidget(WidgetId id, const Rect& rect, const Rect& handle, Focusing focusing)
{
    const bool isWorking = !isDisabled() && !m_isInert;
    m_targets.all.push_back(
        {id, cornersOf(rect), isWorking ? focusing : Focusing::Never, currentModal(), m_clip});
    if (isWorking && focusing != Focusing::Never)
        m_focus.offer(id);
    if (!isWorking || currentModal() != m_lastTargets.topModal)
        return {};

    const bool isCovered = m_underPointer != id && m_underPointer != WidgetId::None;
    const Press press = m_behaviors.button(id, isCovered ? Bounds{} : cornersOf(handle).intersected(m_clip));
    if (press.isHeld)
        m_held = id;
    return {.press = press,
            .isReleased = m_lastHeld == id && !press.isHeld,
            .isFocused = m_focus.widget() == id,
            .command = m_focus.commandFor(id)};
}

Highlight Interaction::highlight(WidgetId id, const Press& press, float transition)
{
    const float step = transition > 0 ? m_dt / transition : 1;
    const auto fade = [&](float amount, bool isOn) {
        return std::clamp(isOn ? amount + step : amount - step, 0.0F, 1.0F);
    };
    const auto found = m_lastHighlights.find(id);
    const Highlight last = found == m_lastHighlights.end() ? Highlight{} : found->second;
    const Highlight now{fade(last.hover, press.isHovered), fade(last.press, press.isHovered && press.isHeld)};
    if (now.hover > 0 || now.press > 0)
        m_highlights[id] = now;
    return now;
}

std::size_t Interaction::addArea(WidgetId id)
{
    m_targets.all.push_back({.id = id, .modal = currentModal(), .clip = m_clip});
    return m_targets.all.size() - 1;
}

bool Interaction::isDismissed(WidgetId modal) const
{
    return modal == m_lastTargets.topModal && m_input.command == Command::Cancel && !m_wasTyping;
}

void Interaction::beginModal(WidgetId modal)
{
    m_modals.push_back(modal);
    m_targets.topModal = modal;
}

void Interaction::beginDisabled(bool isDisabled)
{
    m_disabled.push_back(isDisabled || this->isDisabled());
}

void Interaction::endDisabled()
{
    if (!m_disabled.empty())
        m_disabled.pop_back();
}

void Interaction::claimPointer(const Bounds& place)
{
    m_nextClaims.pointerViews.push_back(m_view);
    m_nextClaims.claimedPlaces.push_back(place);
}

void Interaction::claimKeyboard()
{
    m_nextClaims.keyboardViews.push_back(m_view);
}

void Interaction::updateClaims()
{
    m_claims = std::exchange(m_nextClaims, {});
    for (const Target& target : m_targets.all)
        m_claims.places.push_back(target.visibleBox());
    m_claims.hasFocus = m_focus.widget() != WidgetId::None;
    if (m_claims.hasFocus && m_focus.widget() == m_focusedControl.first)
        m_claims.controlView = m_focusedControl.second;
    m_claims.isCursorLocked = m_cursorLock.isLocked();
    m_claims.isModal = m_targets.topModal != WidgetId::None;
}

} // namespace tidepool::gui
