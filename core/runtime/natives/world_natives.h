#pragma once

#include "core/jit/natives.h"

namespace tidepool {

struct Context;

/// Entities, components, events and the session: the world helpers of core/ir/abi.h, and world.tide.
void addWorldNatives(Natives& natives);

/// Faults because the ChangeTally of the context's outbox has passed a limit.
[[gnu::cold]] void raiseTooManyChanges(Context& context);

} // namespace tidepool
