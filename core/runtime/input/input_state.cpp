#include "core/runtime/input/input_state.h"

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

void readButtons(std::span<ButtonTracker> trackers, bool isHidden, std::span<Devices::Button> buttons)
{
    for (std::size_t i = 0; i < trackers.size(); ++i)
        buttons[i] = trackers[i].takeFrame(isHidden);
}

void mergeButtons(std::span<Devices::Button> sample, std::span<const Devices::Button> frame)
{
    for (std::size_t i = 0; i < sample.size(); ++i) {
        sample[i].pressed |= frame[i].pressed || frame[i].down;
        sample[i].down |= frame[i].down;
        sample[i].up |= frame[i].up;
    }
}

void pointWithMouse(Devices& devices)
{
    devices.pointer = {devices.mouse.position, devices.mouse.delta, devices[MouseButton::Left]};
}

void mergeFrame(Devices& sample, const Devices& frame)
{
    mergeButtons(sample.keyboard.keys, frame.keyboard.keys);
    mergeButtons(sample.mouse.buttons, frame.mouse.buttons);
    mergeButtons(sample.gamepad.buttons, frame.gamepad.buttons);
    sample.mouse.position = frame.mouse.position;
    sample.mouse.delta += frame.mouse.delta;
    sample.mouse.scroll += frame.mouse.scroll;
    sample.gamepad.connected = frame.gamepad.connected;
    sample.gamepad.axes = frame.gamepad.axes;
    pointWithMouse(sample);
}

void dropEdges(std::span<Devices::Button> buttons)
{
    for (Devices::Button& button : buttons)
        button.down = button.up = false;
}

/// The devices as a frame leaves them: what is held, and nothing that happened.
Devices atRest(Devices devices)
{
    dropEdges(devices.keyboard.keys);
    dropEdges(devices.mouse.buttons);
    dropEdges(devices.gamepad.buttons);
    devices.keyboard.text = {};
    devices.mouse.delta = devices.mouse.scroll = Float2(0);
    pointWithMouse(devices);
    return devices;
}

} // namespace

void InputState::beginFrame(std::span<const InputEvent> events, const InputClaims& claims, float screenHeight)
{
    m_frame.mouse.delta = m_frame.mouse.scroll = Float2(0);
    for (const InputEvent& event : events)
        apply(event, claims);
    finishFrame(claims, screenHeight);

    if (m_isSampleTaken)
        m_sample = {};
    m_isSampleTaken = false;
    mergeFrame(m_sample, m_frame);
}

Devices InputState::takeSample()
{
    Devices sample = m_sample;
    dropSample();
    return sample;
}

void InputState::dropSample()
{
    // Further ticks in this frame see what is still held.
    m_sample = atRest(m_frame);
    m_isSampleTaken = true;
}

void InputState::apply(const InputEvent& event, const InputClaims& claims)
{
    std::visit(Overloaded{
                   [&](const input::KeyChange& change) {
                       m_keys[indexOf(change.key)].change(change.isDown, claims.takesKeys());
                   },
                   [&](const input::Typing& typing) {
                       if (!claims.takesKeys())
                           m_typed += typing.text;
                   },
                   [&](const input::MouseChange& change) {
                       m_mouseButtons[indexOf(change.button)].change(change.isDown, isPointerTaken(claims));
                   },
                   [&](const input::MouseMove& move) { moveMouse({move.x, move.y}, claims); },
                   [&](const input::MouseLeave&) { m_isMouseInside = false; },
                   [&](const input::Scroll& scroll) {
                       if (!isPointerTaken(claims))
                           m_frame.mouse.scroll += Float2{scroll.x, scroll.y};
                   },
                   [&](const input::PadChange& change) {
                       m_padButtons[indexOf(change.button)].change(change.isDown, claims.takesKeys());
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

void InputState::moveMouse(Float2 position, const InputClaims& claims)
{
    // Coming back in at another edge is no motion.
    if (m_isMouseInside && !claims.isModal)
        m_frame.mouse.delta += Float2{position.x - m_mouse.x, m_mouse.y - position.y};
    m_mouse = position;
    m_isMouseInside = true;
}

void InputState::releaseGamepad()
{
    releaseButtons(m_padButtons);
    m_padAxes = {};
}

void InputState::releaseAll()
{
    releaseButtons(m_keys);
    releaseButtons(m_mouseButtons);
    releaseGamepad();
}

bool InputState::isPointerTaken(const InputClaims& claims) const
{
    return claims.takesPointerAt(m_mouse) || m_mouseButtons[indexOf(MouseButton::Left)].isHeldByGui();
}

void InputState::finishFrame(const InputClaims& claims, float screenHeight)
{
    readButtons(m_keys, claims.takesKeys(), m_frame.keyboard.keys);
    m_frame.keyboard.text = takeTypedText();

    readButtons(m_mouseButtons, isPointerTaken(claims), m_frame.mouse.buttons);
    m_frame.mouse.position = {m_mouse.x, screenHeight - m_mouse.y};
    pointWithMouse(m_frame);

    readButtons(m_padButtons, claims.takesKeys(), m_frame.gamepad.buttons);
    m_frame.gamepad.axes = m_padAxes;
    if (claims.takesKeys())
        m_frame.gamepad.axes = {};
}

Text InputState::takeTypedText()
{
    const std::size_t size = offsetOfCodePoint(m_typed, typedCharactersPerFrame);
    Text text(std::string_view(m_typed).substr(0, size));
    m_typed.erase(0, size);
    return text;
}

} // namespace tidepool
