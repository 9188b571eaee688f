#pragma once

#include "core/lang/check/context.h"

namespace tidepool::checker {

/// Resolves `[Before]`, `[After]` and `[Stage]`. The analysis turns them into an order.
void resolveOrdering(Context& context);

} // namespace tidepool::checker
