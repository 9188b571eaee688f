#pragma once

#include "core/lang/check/context.h"

namespace tidepool::checker {

/// Reports a method that uses `this` being called on a copy, and functions with an Action that
/// call each other in a circle.
void checkCallRules(Context& context);

} // namespace tidepool::checker
