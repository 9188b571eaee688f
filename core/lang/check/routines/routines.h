#pragma once

#include "core/lang/check/context.h"

namespace tidepool::checker {

/// Adds every system, view, handler and method of the input to the program, with its parameters
/// but no body yet.
void declareRoutines(Context& context);

/// "a system", "a local handler".
std::string_view describe(const code::Routine& routine);

} // namespace tidepool::checker
