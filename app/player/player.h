#pragma once

#include "core/runtime/game_files.h"
#include "core/runtime/windowless_run.h"

#include <functional>

namespace tidepool {

struct PlayerRun {
    /// A player can close a game that hangs, so a slow frame gets more time here than in the editor.
    std::chrono::milliseconds timeLimit = usualTimeLimit;
    /// May be null. The window closes when it is over.
    Replay* replay = nullptr;
    /// Unless empty, it is shown the game as that ended, on the game's thread. A replay needs one.
    std::function<void(Game&)> onEnd;
    /// Called on any thread when the files change, to reload the game. If empty, nothing is reloaded.
    std::function<LoadedGame()> loadAgain;
};

/// Plays a game that compiled in a window, until the window is closed or the game faults.
/// Makes its own QApplication. Logs and faults go to stderr. Returns false if the game failed.
/// Throws RenderError if the display has no OpenGL.
///
/// Of the options it uses the seed, threading, optimisation, start scene, profile and history.
bool runPlayer(const LoadedGame& game, const GameOptions& options, WindowSize size, const std::string& title,
               const PlayerRun& run);

} // namespace tidepool
