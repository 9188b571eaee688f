#pragma once

#include "core/jit/emitter.h"

namespace tidepool::jit {

/// Keeps the optimiser away from functions of thousands of lines, on which its time grows faster than they
/// do.
void spareHugeFunctions(const Emitter& emit);

} // namespace tidepool::jit
