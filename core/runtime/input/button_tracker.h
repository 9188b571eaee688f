#pragma once

#include "core/runtime/input/devices.h"

namespace tidepool {

/// Follows one key or button from frame to frame.
///
/// A press belongs to whoever had the device when it began. The game sees nothing of one that the
/// GUI took, and always sees the end of one whose start it saw.
class ButtonTracker {
public:
    void change(bool isDown, bool isTaken);
    /// The button since the last call. While it is hidden it does not read as held.
    Devices::Button takeFrame(bool isHidden);

    bool isHeldByGui() const { return m_holder == Holder::Gui; }

private:
    enum class Holder : std::uint8_t { Nobody, Game, Gui };

    Holder m_holder = Holder::Nobody;
    bool m_wentDown = false;
    bool m_wentUp = false;
};

} // namespace tidepool
