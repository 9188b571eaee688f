#include "core/runtime/input/input_state.h"

namespace tidepool {

namespace {

void mergeButtons(std::span<Devices::Button> sample, std::span<const Devices::Button> frame)
{
    for (std::size_t i = 0; i < sample.size(); ++i) {
        sample[i].pressed |= frame[i].pressed || frame[i].down;
        sample[i].down |= frame[i].down;
        sample[i].up |= frame[i].up;
    }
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
    sample.pointWithMouse();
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
    devices.pointWithMouse();
    return devices;
}

} // namespace

void InputState::beginFrame(std::span<const InputEvent> events, const InputClaims& claims, float screenHeight)
{
    m_claims = claims;
    m_others.beginFrame(events, {claims, HiddenInput::From::Others}, screenHeight);
    m_claimants.beginFrame(events, {claims, HiddenInput::From::Claimants}, screenHeight);

    if (m_isSampleTaken)
        m_sample = {};
    m_isSampleTaken = false;
    mergeFrame(m_sample, frame());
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
    m_sample = atRest(frame());
    m_isSampleTaken = true;
}

const Devices& InputState::frameFor(ViewId view)
{
    const bool hasKeys = m_claims.givesKeysTo(view);
    const bool hasPointer = m_claims.givesPointerTo(view);
    if (!hasKeys && !hasPointer)
        return frame();
    m_mixed = hasKeys ? m_claimants.frame() : frame();
    m_mixed.mouse = (hasPointer ? m_claimants.frame() : frame()).mouse;
    m_mixed.pointWithMouse();
    return m_mixed;
}

} // namespace tidepool
