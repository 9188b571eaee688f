#pragma once

#include "core/jit/natives.h"

namespace tidepool {

/// The externs of assets/prelude/audio.tide.
void addSoundNatives(Natives& natives);

} // namespace tidepool
