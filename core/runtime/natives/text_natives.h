#pragma once

#include "core/jit/natives.h"

namespace tidepool {

/// Interpolation, the characters of text, and the externs of assets/prelude/text.tide.
void addTextNatives(Natives& natives);

} // namespace tidepool
