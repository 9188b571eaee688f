#pragma once

#include "core/lang/check/context.h"

namespace tidepool::checker {

/// Checks the code of every routine and function.
void checkBodies(Context& context);

/// Puts a function in the program, for a call to name. A prelude function's body is checked at
/// once, since a constant may run it; a game's waits for its turn.
const code::Function& useFunction(Context& context, Instance& instance);

} // namespace tidepool::checker
