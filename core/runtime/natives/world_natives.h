#pragma once

#include "core/jit/natives.h"

namespace tidepool {

/// Entities, components, events and the session: the world helpers of core/ir/abi.h, and world.tide.
void addWorldNatives(Natives& natives);

} // namespace tidepool
