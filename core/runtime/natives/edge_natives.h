#pragma once

#include "core/jit/natives.h"

namespace tidepool {

/// Reading relationships through World.
void addEdgeNatives(Natives& natives);

} // namespace tidepool
