#pragma once

#include "core/jit/natives.h"

namespace tidepool {

/// The natives of `GUI` and `GUILayout`. In a host with no Gui they do nothing.
void addGuiNatives(Natives& natives);

} // namespace tidepool
