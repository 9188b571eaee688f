#pragma once

#include "core/ecs/values/heap_object.h"
#include "core/ecs/values/type.h"

#include <unordered_set>

namespace tidepool {

/// Adds up the text and containers of many values as the heap's meter does: what they share counts once.
class HeapCensus {
public:
    /// The bytes that it holds and no earlier value did.
    std::size_t add(const Type& type, const std::byte* value);

private:
    std::size_t addObject(const HeapObject& object);

    std::unordered_set<const void*> m_seen;
    std::vector<const HeapObject*> m_unopened;
};

} // namespace tidepool
