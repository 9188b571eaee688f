#pragma once

#include "core/jit/natives.h"

namespace tidepool {

/// What starts tasks, and what `Wait` is made of.
void addTaskNatives(Natives& natives);

} // namespace tidepool
