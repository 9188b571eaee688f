#pragma once

#include "core/lang/check/context.h"

namespace tidepool::checker {

/// Decides which world a routine runs in and whether it runs per entity, and reports each parameter
/// that its kind may not take. `message` is what a handler hears; else null.
void applyRoutineRules(Context& context, code::Routine& routine, const TypeSymbol* message);

/// Reports if `routine` may not take `parameter`.
void checkMayTake(Context& context, const code::Routine& routine, const code::RoutineParameter& parameter);

} // namespace tidepool::checker
