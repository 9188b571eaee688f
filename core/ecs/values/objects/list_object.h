#pragma once

#include "core/ecs/values/heap_meter.h"
#include "core/ecs/values/traversal.h"

#include <new>

namespace tidepool {

/// The start of a block that goes on with room for `capacity` elements.
struct ListObject : HeapObject {
    std::int32_t capacity = 0;

    /// Freed with `operator delete`.
    static ListObject* allocate(const Type& type, std::int32_t capacity)
    {
        const std::size_t size = listElementsOffset + static_cast<std::size_t>(capacity) * type.element->size;
        auto* list = new (::operator new(size)) ListObject{{.type = &type}, capacity};
        noteHeapTaken(list->meteredBytes());
        return list;
    }

    std::size_t meteredBytes() const
    {
        return bytesPerHeapBlock + listElementsOffset +
               static_cast<std::size_t>(capacity) * type->element->size;
    }

    /// The copy has the first `kept` elements bit by bit: the caller settles who owns them.
    ListObject* copyBits(std::int32_t kept, std::int32_t newCapacity) const
    {
        ListObject* copy = allocate(*type, newCapacity);
        copy->count = kept;
        std::memcpy(copy->element(0), element(0), static_cast<std::size_t>(kept) * type->element->size);
        return copy;
    }

    std::byte* element(std::size_t index) const
    {
        auto* block = reinterpret_cast<std::byte*>(const_cast<ListObject*>(this));
        return block + listElementsOffset + index * type->element->size;
    }

    void forEachItem(const ItemVisitor& visit) const
    {
        for (std::int32_t index = 0; index < count; ++index)
            visit(*type->element, element(index));
    }
};

static_assert(sizeof(ListObject) <= listElementsOffset);

/// For generated code, as `offsetof` does not apply to a derived struct.
inline constexpr std::size_t listCapacityOffset = sizeof(HeapObject);

} // namespace tidepool
