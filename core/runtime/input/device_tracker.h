#pragma once

#include "core/runtime/input/button_tracker.h"
#include "core/runtime/input/devices.h"
#include "core/runtime/input/input_claims.h"
#include "core/runtime/input/input_event.h"

#include <span>
#include <string>

namespace tidepool {

/// Follows the devices from frame to frame, for a part of the game from which some input is hidden.
class DeviceTracker {
public:
    /// Takes in what happened since the last frame.
    void beginFrame(std::span<const InputEvent> events, const HiddenInput& hidden, float screenHeight);
    const Devices& frame() const { return m_frame; }

private:
    void apply(const InputEvent& event, const HiddenInput& hidden);
    void moveMouse(Float2 position, const HiddenInput& hidden);
    void releaseGamepad();
    void releaseAll();
    bool isPointerTaken(const HiddenInput& hidden) const;
    void finishFrame(const HiddenInput& hidden, float screenHeight);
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
};

} // namespace tidepool
