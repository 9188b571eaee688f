#pragma once

#include <string>

namespace tidepool::generator {

struct Verdict {
    /// An error in the game, damaged storage, or the first difference between two runs. Empty if all is well.
    std::string finding;
    /// Of those that run for each entity.
    int systemCount = 0;
    int vectorizedCount = 0;
    /// Whether the runs ended early, in a failed assertion.
    bool hasFaulted = false;
};

/// Runs a game for a few ticks in every way that must give the same result. See `generateProgram` for PLAIN.
Verdict compareRuns(const std::string& source);

} // namespace tidepool::generator
