#pragma once

#include "core/runtime/inspection.h"
#include "core/runtime/local/local_world.h"
#include "core/runtime/match/match.h"

namespace tidepool {

/// Returns false, and changes nothing, if what the edit names is gone, has another type, or is not
/// for anyone to change, as `Time` is and as a scene's own component is.
bool applyEdit(const LiveEdit& edit, LocalWorld& local, Match* match, Scheduler& scheduler);

} // namespace tidepool
