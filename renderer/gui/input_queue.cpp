#include "renderer/gui/input_queue.h"

#include "core/base/overloaded.h"

#include <utility>

namespace tidepool::gui {

namespace {

constexpr float stickThreshold = 0.5F;
constexpr float padRepeatDelay = 0.4F;
constexpr float padRepeatInterval = 0.08F;

Command commandOf(Key key, bool hasShift)
{
    switch (key) {
    case Key::Tab: return hasShift ? Command::Previous : Command::Next;
    case Key::LeftArrow: return Command::Left;
    case Key::RightArrow: return Command::Right;
    case Key::UpArrow: return Command::Up;
    case Key::DownArrow: return Command::Down;
    case Key::Enter:
    case Key::NumpadEnter:
    case Key::Space: return Command::Activate;
    case Key::Escape: return Command::Cancel;
    default: return Command::None;
    }
}

Command commandOf(PadButton button)
{
    switch (button) {
    case PadButton::DpadLeft: return Command::Left;
    case PadButton::DpadRight: return Command::Right;
    case PadButton::DpadUp: return Command::Up;
    case PadButton::DpadDown: return Command::Down;
    case PadButton::South: return Command::Activate;
    case PadButton::East: return Command::Cancel;
    default: return Command::None;
    }
}

Command commandOf(const input::PadMove& move)
{
    const bool isSideways = move.axis == PadAxis::LeftX;
    if (move.value > stickThreshold)
        return isSideways ? Command::Right : Command::Up;
    if (move.value < -stickThreshold)
        return isSideways ? Command::Left : Command::Down;
    return Command::None;
}

bool repeats(Command command)
{
    return command != Command::Activate && command != Command::Cancel;
}

bool editsText(Key key, bool hasCtrl)
{
    if (key == Key::Backspace || key == Key::Delete || key == Key::Home || key == Key::End)
        return true;
    return hasCtrl && (key == Key::A || key == Key::C || key == Key::V || key == Key::X || key == Key::Y ||
                       key == Key::Z);
}

} // namespace

FrameInput InputQueue::takeFrame(std::span<const InputEvent> newEvents, float dt)
{
    m_waiting.insert(m_waiting.end(), newEvents.begin(), newEvents.end());
    m_frame = {.pointer = m_frame.pointer, .isPointerDown = m_frame.isPointerDown};
    m_didButtonChange = false;
    while (!m_waiting.empty() && take(m_waiting.front()))
        m_waiting.pop_front();
    repeatPadDirection(dt);
    return m_frame;
}

bool InputQueue::take(const InputEvent& event)
{
    return std::visit(
        Overloaded{
            [&](const input::KeyChange& change) { return takeKey(change); },
            [&](const input::Typing& typing) {
                if (hasPress())
                    return false;
                m_frame.typed += typing.text;
                return true;
            },
            [&](const input::MouseChange& change) {
                return change.button != MouseButton::Left || takeButton(change.isDown);
            },
            [&](const input::MouseMove& move) { return takePointer(Float2(move.x, move.y)); },
            [&](const input::MouseLeave&) { return takePointer(std::nullopt); },
            [&](const input::Scroll& scroll) {
                m_frame.scroll += Float2(scroll.x, scroll.y);
                return true;
            },
            [&](const input::PadChange& change) { return takePad(commandOf(change.button), change.isDown); },
            [&](const input::PadMove& move) { return takeStick(move); },
            [&](const input::PadConnection&) {
                releasePad();
                return true;
            },
            [&](const input::FocusLoss&) { return takeFocusLoss(); },
        },
        event.what);
}

bool InputQueue::takePointer(std::optional<Float2> position)
{
    if (m_didButtonChange)
        return position == m_frame.pointer;
    if (position || !m_frame.isPointerDown)
        m_frame.pointer = position;
    return true;
}

bool InputQueue::takeButton(bool isDown)
{
    if (isDown == m_frame.isPointerDown)
        return true;
    if (m_didButtonChange || (isDown && hasPressOrTyping()))
        return false;
    m_didButtonChange = true;
    m_frame.isPointerDown = m_frame.didPointerPress = isDown;
    if (isDown)
        noteModifiers();
    return true;
}

bool InputQueue::takeKey(const input::KeyChange& change)
{
    const Command command = commandOf(change.key, hasShift());
    // Repeats that come faster than frames are dropped, or they would go on after the release.
    const bool isSpareRepeat =
        m_keys[indexOf(change.key)] && (!repeats(command) || m_frame.key == change.key);
    const bool matters = command != Command::None || editsText(change.key, hasCtrl());
    if (change.isDown && matters && !isSpareRepeat) {
        // A field takes what was typed before it takes Enter, so those two can share a frame.
        if (command == Command::Activate ? hasPress() : hasPressOrTyping())
            return false;
        m_frame.key = change.key;
        m_frame.command = command;
        noteModifiers();
    }
    m_keys[indexOf(change.key)] = change.isDown;
    return true;
}

bool InputQueue::takeStick(const input::PadMove& move)
{
    if (move.axis != PadAxis::LeftX && move.axis != PadAxis::LeftY)
        return true;
    Command& held = m_stick[move.axis == PadAxis::LeftX ? 0 : 1];
    const Command command = commandOf(move);
    if (command == held)
        return true;
    if (!takePad(command, true))
        return false;
    return takePad(std::exchange(held, command), false);
}

bool InputQueue::takePad(Command command, bool isDown)
{
    if (!isDown && command == m_heldPadDirection)
        m_heldPadDirection = Command::None;
    if (!isDown || command == Command::None)
        return true;
    if (hasPressOrTyping())
        return false;
    m_frame.command = command;
    m_heldPadDirection = repeats(command) ? command : Command::None;
    m_untilPadRepeat = padRepeatDelay;
    return true;
}

bool InputQueue::takeFocusLoss()
{
    if (m_didButtonChange)
        return false;
    // A release over nothing ends the press without a click.
    if (m_frame.isPointerDown) {
        takeButton(false);
        m_frame.pointer.reset();
    }
    m_keys.reset();
    releasePad();
    return true;
}

void InputQueue::releasePad()
{
    m_stick = {};
    m_heldPadDirection = Command::None;
}

void InputQueue::repeatPadDirection(float dt)
{
    if (m_heldPadDirection == Command::None || hasPressOrTyping())
        return;
    m_untilPadRepeat -= dt;
    if (m_untilPadRepeat <= 0) {
        m_frame.command = m_heldPadDirection;
        m_untilPadRepeat = padRepeatInterval;
    }
}

void InputQueue::noteModifiers()
{
    m_frame.hasShift = hasShift();
    m_frame.hasCtrl = hasCtrl();
}

} // namespace tidepool::gui
