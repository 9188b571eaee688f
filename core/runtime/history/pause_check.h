#pragma once

#include <string>

namespace tidepool {

class RunningWorld;

/// Looks at the match around each tick that plays, and says when to pause. Seeks pass it by.
/// The match may run on other code from one tick to the next.
class PauseCheck {
public:
    virtual ~PauseCheck() = default;

    virtual void beforeTick(const RunningWorld& match) = 0;
    /// Why to pause, as a sentence; empty to go on.
    virtual std::string afterTick(const RunningWorld& match) = 0;
};

} // namespace tidepool
