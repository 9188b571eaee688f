#pragma once

#include "core/ecs/values/grid.h"

#include <functional>

namespace tidepool {

/// Visits the cells that a grid has memory for, a chunk at a time. The rest, which may be billions, are zero.
void forEachStoredCell(ValueView grid, const std::function<void(GridPoint, ValueView)>& visit);
/// Only those of them that are not zero.
void forEachSetCell(ValueView grid, const std::function<void(GridPoint, ValueView)>& visit);

} // namespace tidepool
