#pragma once

#include "core/ecs/values/heap_object.h"

// This folder has the insides of text and containers. Other code uses their readers and writers.

namespace tidepool {

/// Whether another owner would see a change to it.
inline bool isShared(const HeapObject& object)
{
    return object.owners.load(std::memory_order_acquire) > 1;
}

/// What the meter has noted for it, without the text and containers in its items or the cells of a grid.
std::size_t meteredBytesOf(const HeapObject& object);

/// A new container with the same items and one owner.
HeapObject* copyContainer(const HeapObject& container);

} // namespace tidepool
