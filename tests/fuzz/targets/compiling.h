#pragma once

#include "core/base/source.h"

namespace tidepool::fuzz {

/// Checks that each diagnostic can be shown and its fixes made, and then plans and lowers the program.
/// Returns whether there is one.
bool compileAndLower(const Sources& gameFiles);

} // namespace tidepool::fuzz
