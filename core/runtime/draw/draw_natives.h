#pragma once

#include "core/jit/natives.h"

namespace tidepool {

/// Those that draw, and those of `Texture`.
void addDrawNatives(Natives& natives);
/// The camera, tint, clip and transform that later drawing is under, and conversions through them.
void addCanvasSettingNatives(Natives& natives);

} // namespace tidepool
