#pragma once

#include "core/runtime/input/device_tracker.h"

#include <span>

namespace tidepool {

/// Turns input events into the Devices that views read each frame and that the match samples each tick.
///
/// Frames and ticks come at different rates, so each gets what happened since its own last look:
/// every push is seen by exactly one frame and one tick, however short it was.
class InputState {
public:
    /// Takes in what happened since the last frame, less what the GUI claimed in that frame.
    void beginFrame(std::span<const InputEvent> events, const InputClaims& claims, float screenHeight);

    /// For the views that have no claim.
    const Devices& frame() const { return m_others.frame(); }
    /// With what the view claimed, or its focused control leaves it. Good until the next call.
    const Devices& frameFor(ViewId view);
    /// For one tick: everything since the last sample, without the typed text.
    Devices takeSample();
    /// Forgets what no tick has sampled, so that it is not carried into a match that begins.
    void dropSample();

private:
    InputClaims m_claims;
    DeviceTracker m_others;
    DeviceTracker m_claimants;
    /// For a view that has a claim on some of the devices.
    Devices m_mixed;

    Devices m_sample;
    bool m_isSampleTaken = true;
};

} // namespace tidepool
