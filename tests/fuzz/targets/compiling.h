#pragma once

#include "core/base/source.h"

namespace tidepool::fuzz {

/// Takes the steps of `compile`, but parses the prelude only once, since that is most of the work.
/// Checks that each diagnostic can be shown and its fixes made, and then plans and lowers the program.
/// Returns whether there is one.
bool compileAndLower(const Sources& gameFiles);

} // namespace tidepool::fuzz
