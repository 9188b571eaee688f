#pragma once

#include "core/runtime/game_files.h"

#include <string>

namespace tidepool {

/// How a game differs from what its comments say, for a person to read. Empty if it does not.
std::string checkCase(const LoadedGame& game);

} // namespace tidepool
