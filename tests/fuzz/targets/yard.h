#pragma once

#include "core/runtime/game.h"

// The game in tests/fuzz/game, which recordings and scripts are played to.

namespace tidepool::fuzz {

/// It keeps history, and is not started yet. All share one piece of machine code.
std::unique_ptr<Game> makeYard();

/// Whatever was played to it, it has no fault, its storage is whole, and it can be dumped.
void checkYard(const Game& game);

} // namespace tidepool::fuzz
