#pragma once

#include "core/jit/natives.h"

namespace tidepool {

/// Those of assets/prelude/transform.tide that read the hierarchy.
void addTransformNatives(Natives& natives);

} // namespace tidepool
