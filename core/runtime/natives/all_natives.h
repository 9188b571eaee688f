#pragma once

#include "core/jit/natives.h"

namespace tidepool {

/// Every C++ function that the prelude or generated code may call.
const Natives& allNatives();

} // namespace tidepool
