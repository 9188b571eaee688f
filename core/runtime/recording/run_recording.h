#pragma once

#include "core/runtime/history/match_recording.h"

namespace tidepool {

class Game;

/// Every match of one run of a game. What local code did around them, such as a menu, is no part of it.
struct RunRecording {
    /// The qualified name of the scene that the run began in, which may be a local one.
    /// Empty for the game's own.
    std::string startScene;
    std::deque<MatchRecording> matches;
    /// False if the run went on after its last match was left.
    bool endsInMatch = true;

    /// The game must keep history. Only one that keeps digests still has its earlier matches.
    static RunRecording of(Game& game, std::string startScene);

    /// Of all its matches together.
    int tickCount() const;
};

} // namespace tidepool
