#pragma once

#include "core/jit/natives.h"

namespace tidepool {

/// The prelude's `Debug`.
void addDebugNatives(Natives& natives);

} // namespace tidepool
