#pragma once

#include "core/ecs/change.h"
#include "core/runtime/world/placement.h"

#include <string_view>

// Transforms, composed along the parents of entities.
//
// An entity's placement is always its parent's times its own, starting at the root. So one that is
// worked out by itself has the same bits as one from a pass over many, parents first.

namespace tidepool {

class RunningWorld;

/// In the world, by the stored values. An entity without a Transform is where its parent is, and one
/// that is not alive is at the origin. `steps`, if given, gets the number of entities on the way.
Affine3D placementOf(const RunningWorld& world, Entity entity, std::size_t* steps = nullptr);

/// Applies a `SetParent`, or changes nothing and gives the reason. Empty if it was done.
std::string_view reparent(RunningWorld& world, const change::SetParent& link);

} // namespace tidepool
