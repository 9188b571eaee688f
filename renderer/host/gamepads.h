#pragma once

#include "core/runtime/input/input_event.h"

#include <array>
#include <vector>

namespace tidepool {

/// Reads the machine's gamepads through SDL, as one: whichever the player picks up works.
/// Use it from one thread.
class Gamepads {
public:
    /// SDL can take long to find the gamepads, so the first call starts it in the background.
    /// Until it is ready, polls find none.
    static bool isReady();

    /// What changed since the last poll.
    std::vector<InputEvent> poll();
    /// Makes the next poll report all that is held, for a game that has not heard of it.
    void forget() { m_reported = {}; }

private:
    struct State {
        bool isConnected = false;
        std::array<bool, padButtonCount> buttons{};
        std::array<float, padAxisCount> axes{};
    };

    static State read();

    State m_reported;
};

} // namespace tidepool
