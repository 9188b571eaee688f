#pragma once

#include "core/runtime/game_files.h"
#include "core/runtime/game_options.h"

namespace tidepool {

/// Plays a game that compiled in a window, until the window is closed or the game faults.
/// Makes its own QApplication. Logs and faults go to stderr. Returns the exit status.
/// Throws RenderError if the display has no OpenGL.
///
/// Of the options it uses the seed, threading, optimisation and start scene.
int runPlayer(const LoadedGame& game, const GameOptions& options, WindowSize size);

} // namespace tidepool
