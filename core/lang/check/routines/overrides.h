#pragma once

#include "core/lang/check/context.h"

#include <vector>

namespace tidepool::checker {

/// Puts each override in the place of its virtual target. Runs before routines are declared.
/// Gives the declarations that were replaced, which are no part of the program.
std::vector<SourceRange> resolveOverrides(Context& context);

} // namespace tidepool::checker
