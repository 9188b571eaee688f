#pragma once

#include "core/lang/check/context.h"

namespace tidepool::checker {

// Each enters an `extern` of the game in the program, and reports what C cannot be given.

void declareCFunction(Context& context, const Instance& instance);
void declareCSystem(Context& context, const RoutineSymbol& symbol);

} // namespace tidepool::checker
