#pragma once

#include "core/ecs/change_queue.h"
#include "core/ecs/world.h"

// Changes that are applied one by one would wait for memory one by one. These ask for what a later one needs.

namespace tidepool {

void prefetchAhead(const World& storage, const ChangeQueue& changes);
/// `index` is that of the entity whose turn it is.
void prefetchAhead(const World& storage, const change::Batch& batch, std::size_t index);

} // namespace tidepool
