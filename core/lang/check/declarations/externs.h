#pragma once

#include "core/lang/check/context.h"

namespace tidepool::checker {

/// Applies `[Does]`, and binds an `extern` to its operation or its native.
void bindPreludeFunction(Context& context, const FunctionSymbol& symbol, code::Function& function);

} // namespace tidepool::checker
