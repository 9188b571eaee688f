#pragma once

#include "core/jit/emitter.h"

namespace tidepool::jit {

/// Puts a guard before each function whose variables take over `ir::largeFrameBytes`, which faults if
/// the stack has no room for them. The function itself cannot check: it takes the room on entry.
void guardLargeFrames(const Emitter& emit);

} // namespace tidepool::jit
