#pragma once

#include "core/lang/compile.h"
#include "core/runtime/c/c_build.h"

namespace tidepool {

/// Builds and loads the C code of a program, and binds its `extern` declarations. Loading runs code
/// of the game's, with all the rights of this process.
///
/// Mistakes become errors of the compilation, which then has no program. So does a missing compiler.
void bindCCode(Compilation& compilation, const CSources& sources);

} // namespace tidepool
