#pragma once

#include "core/jit/natives.h"

namespace tidepool {

/// The natives of `Draw`, `Screen` and `Texture`.
void addDrawNatives(Natives& natives);

} // namespace tidepool
