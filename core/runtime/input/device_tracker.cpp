#include "core/runtime/input/device_tracker.h"

#include "core/base/overloaded.h"
#include "core/base/utf8.h"

namespace tidepool {

namespace {

constexpr int typedCharactersPerFrame = 32;

void releaseButtons(std::span<ButtonTracker> trackers)
{
    for (ButtonTracker& tracker : trackers)
        tracker.change(false, false);
}

} // namespace

void DeviceTracker::beginFrame(std::span<const InputEvent> events, const HiddenInput& hidden,
                               float screenHeight)
{
    m_frame.mouse.delta = m_frame.mouse.scroll = Float2(0);
    for (const InputEvent& event : events)
        apply(event, hidden);
    finishFrame(hidden, screenHeight);
}

void DeviceTracker::apply(const InputEvent& event, const HiddenInput& hidden)
{
    std::visit(Overloaded{
                   [&](const input::KeyChange& change) {
                       m_keys[indexOf(change.key)].change(change.isDown, hidden.has(change.key));
                   },
                   [&](const input::Typing& typing) {
                       if (!hidden.hasTyping())
                           m_typed += typing.text;
                   },
                   [&](const input::MouseChange& change) {
                       m_mouseButtons[indexOf(change.button)].change(change.isDown, isPointerTaken(hidden));
                   },
                   [&](const input::MouseMove& move) { moveMouse({move.x, move.y}, hidden); },
                   [&](const input::MouseLeave&) { m_isMouseInside = false; },
                   [&](const input::Scroll& scroll) {
                       if (!isPointerTaken(hidden))
                           m_frame.mouse.scroll += Float2{scroll.x, scroll.y};
                   },
                   [&](const input::PadChange& change) {
                       m_padButtons[indexOf(change.button)].change(change.isDown, hidden.has(change.button));
                   },
                   [&](const input::PadMove& move) { m_padAxes[indexOf(move.axis)] = move.value; },
                   [&](const input::PadConnection& connection) {
                       m_frame.gamepad.connected = connection.isConnected;
                       if (!connection.isConnected)
                           releaseGamepad();
                   },
                   [&](const input::FocusLoss&) { releaseAll(); },
               },
               event.what);
}

void DeviceTracker::moveMouse(Float2 position, const HiddenInput& hidden)
{
    // Coming back in at another edge is no motion.
    if (m_isMouseInside && !hidden.hasMotion())
        m_frame.mouse.delta += Float2{position.x - m_mouse.x, m_mouse.y - position.y};
    m_mouse = position;
    m_isMouseInside = true;
}

void DeviceTracker::releaseGamepad()
{
    releaseButtons(m_padButtons);
    m_padAxes = {};
}

void DeviceTracker::releaseAll()
{
    releaseButtons(m_keys);
    releaseButtons(m_mouseButtons);
    releaseGamepad();
}

bool DeviceTracker::isPointerTaken(const HiddenInput& hidden) const
{
    return hidden.hasPointerAt(m_mouse) || m_mouseButtons[indexOf(MouseButton::Left)].isHeldByGui();
}

void DeviceTracker::finishFrame(const HiddenInput& hidden, float screenHeight)
{
    for (std::size_t key = 0; key < keyCount; ++key)
        m_frame.keyboard.keys[key] = m_keys[key].takeFrame(hidden.has(static_cast<Key>(key)));
    m_frame.keyboard.text = takeTypedText();

    const bool isPointerHidden = isPointerTaken(hidden);
    for (std::size_t button = 0; button < mouseButtonCount; ++button)
        m_frame.mouse.buttons[button] = m_mouseButtons[button].takeFrame(isPointerHidden);
    if (!hidden.hasNewPositions())
        m_frame.mouse.position = {m_mouse.x, screenHeight - m_mouse.y};
    m_frame.pointWithMouse();

    for (std::size_t button = 0; button < padButtonCount; ++button)
        m_frame.gamepad.buttons[button] =
            m_padButtons[button].takeFrame(hidden.has(static_cast<PadButton>(button)));
    for (std::size_t axis = 0; axis < padAxisCount; ++axis)
        m_frame.gamepad.axes[axis] = hidden.has(static_cast<PadAxis>(axis)) ? 0 : m_padAxes[axis];
}

Text DeviceTracker::takeTypedText()
{
    const std::size_t size = offsetOfCodePoint(m_typed, typedCharactersPerFrame);
    Text text(std::string_view(m_typed).substr(0, size));
    m_typed.erase(0, size);
    return text;
}

} // namespace tidepool
