#pragma once

#include "core/jit/natives.h"

namespace tidepool {

/// The externs of assets/prelude/grids.tide.
void addGridNatives(Natives& natives);

} // namespace tidepool
