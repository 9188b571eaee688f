#pragma once

#include "core/runtime/live/game_thread.h"

namespace tidepool {

/// Tells a game's thread when it may run, for a test that must take the same path each time.
/// The thread destroys it as the last thing it does.
class GameTurns {
public:
    virtual ~GameTurns() = default;

    /// Called on the game's thread as it begins, and wherever it would sleep. Returns at its next turn.
    virtual void awaitNext() = 0;
};

/// Called by the constructor of a GameThread, whose options it may change.
using GameTurnsMaker = std::function<std::unique_ptr<GameTurns>(GameThread::Options&)>;

/// Has the GameThreads that are made from now on take turns. Empty lets later ones run freely again.
void giveGamesTurns(GameTurnsMaker maker);

} // namespace tidepool
