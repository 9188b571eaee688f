#pragma once

#include "core/lang/check/context.h"

namespace tidepool::checker {

/// Reports a parameter that repeats or contradicts an earlier one.
void reportClash(Context& context, const code::RoutineParameter& earlier, const code::RoutineParameter& later,
                 bool mayRepeat);

} // namespace tidepool::checker
