#pragma once

#include "core/runtime/game_files.h"
#include "core/runtime/game_options.h"

#include <functional>

namespace tidepool {

class Game;

/// Plays a game that compiled in a window, until the window is closed or the game faults.
/// Makes its own QApplication. Logs and faults go to stderr. Returns false if the game failed.
/// Throws RenderError if the display has no OpenGL.
///
/// Of the options it uses the seed, threading, optimisation, start scene and profile. `onClose`,
/// unless empty, is shown the game as the player left it.
bool runPlayer(const LoadedGame& game, const GameOptions& options, WindowSize size, const std::string& title,
               const std::function<void(const Game&)>& onClose);

} // namespace tidepool
