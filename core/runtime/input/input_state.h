#pragma once

#include "core/runtime/input/button_tracker.h"
#include "core/runtime/input/devices.h"
#include "core/runtime/input/input_claims.h"
#include "core/runtime/input/input_event.h"

#include <span>
#include <string>

namespace tidepool {

/// Turns input events into the Devices that views read each frame and that the match samples each tick.
///
/// Frames and ticks come at different rates, so each gets what happened since its own last look:
/// every push is seen by exactly one frame and one tick, however short it was.
class InputState {
public:
    /// Takes in what happened since the last frame, less what the GUI claimed in that frame.
    void beginFrame(std::span<const InputEvent> events, const InputClaims& claims, float screenHeight);

    /// For views. The address never changes.
    const Devices& frame() const { return m_frame; }
    /// For one tick: everything since the last sample, without the typed text.
    Devices takeSample();
    /// Forgets what no tick has sampled, so that it is not carried into a match that begins.
    void dropSample();

private:
    void apply(const InputEvent& event, const InputClaims& claims);
    void moveMouse(Float2 position, const InputClaims& claims);
    void releaseGamepad();
    void releaseAll();
    bool isPointerTaken(const InputClaims& claims) const;
    void finishFrame(const InputClaims& claims, float screenHeight);
    Text takeTypedText();

    std::array<ButtonTracker, keyCount> m_keys;
    std::array<ButtonTracker, mouseButtonCount> m_mouseButtons;
    std::array<ButtonTracker, padButtonCount> m_padButtons;
    std::array<float, padAxisCount> m_padAxes{};
    /// From the top left.
    Float2 m_mouse{input::mouseStart.x, input::mouseStart.y};
    bool m_isMouseInside = false;
    /// What did not fit in a frame waits here for the next.
    std::string m_typed;

    Devices m_frame;
    Devices m_sample;
    bool m_isSampleTaken = true;
};

} // namespace tidepool
