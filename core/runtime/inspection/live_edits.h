#pragma once

#include "core/runtime/inspection.h"
#include "core/runtime/local/local_world.h"
#include "core/runtime/match/match.h"

namespace tidepool {

/// Replaces one part of the value at `target`. Returns false if the path leads nowhere, or to a
/// value of another type.
bool assignAtPath(const Type& type, std::byte* target, std::span<const std::size_t> path, const Value& value);

/// Returns false, and changes nothing, if what the edit names is gone, has another type, or is not
/// for anyone to change, as `Time` is and as a scene's own component is.
bool applyEdit(const LiveEdit& edit, LocalWorld& local, Match* match, Scheduler& scheduler);

} // namespace tidepool
