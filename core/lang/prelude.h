#pragma once

#include "core/base/diagnostic.h"
#include "core/lang/syntax/trees.h"

namespace tidepool {

/// Adds the files of assets/prelude, which declare every built-in, in path order. Gives their trees.
syntax::Trees addPrelude(Sources& sources, Diagnostics& diagnostics);

} // namespace tidepool
