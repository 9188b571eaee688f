#pragma once

#include "core/ecs/values/heap_meter.h"
#include "core/ecs/values/heap_object.h"

namespace tidepool {

/// The start of a block that goes on with the bytes and a zero.
struct TextObject : HeapObject {
    std::size_t byteCount = 0;

    std::size_t meteredBytes() const { return bytesPerHeapBlock + sizeof(TextObject) + byteCount + 1; }
};

} // namespace tidepool
