#pragma once

#include "core/base/source.h"

namespace tidepool {

/// Adds the files of assets/prelude, which declare every built-in, in path order.
void addPrelude(Sources& sources);

} // namespace tidepool
