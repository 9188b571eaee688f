#pragma once

#include "core/runtime/game.h"

#include <chrono>
#include <functional>
#include <variant>

namespace tidepool {

class Replay;

/// For a start, a tick or a frame.
inline constexpr std::chrono::milliseconds usualTimeLimit = std::chrono::seconds(10);

/// Ticks 0 to count - 1, with no views.
struct RunTicks {
    int count = 0;
};

/// Frames of 1/60 s each, counted from 1.
struct RunFrames {
    int count = 0;
    WindowSize size;
    /// The place to give the game its input. May be empty.
    std::function<void(int frame)> before;
    /// Returns whether to go on. May be empty.
    std::function<bool(int frame, const DrawList& picture)> after;
};

using RunLength = std::variant<RunTicks, RunFrames>;

/// Starts the game and runs it to the end or to its fault. A start, tick or frame that takes longer
/// than `timeLimit` is a fault. Throws GameError when asked for ticks of a game that starts in a
/// local scene, unless it replays. A `replay` may be null, and ends the run when it is over.
void runWindowless(Game& game, const RunLength& length, std::chrono::milliseconds timeLimit = usualTimeLimit,
                   Replay* replay = nullptr);

} // namespace tidepool
