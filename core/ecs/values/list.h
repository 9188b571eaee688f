#pragma once

#include "core/ecs/values/heap_object.h"
#include "core/ecs/values/type.h"

#include <span>

namespace tidepool {

/// Reads a list or an array, until that changes.
class ListReader {
public:
    explicit ListReader(ValueView list);

    int count() const { return m_count; }
    ValueView operator[](int index) const
    {
        return {m_element, m_elements + static_cast<std::size_t>(index) * m_element->size};
    }

private:
    const Type* m_element;
    const std::byte* m_elements = nullptr;
    int m_count = 0;
};

/// Changes the list stored at `list`, and none that it was copied from or to.
///
/// An item may be a part of the list itself. What gives a bool gives false, and changes nothing,
/// when the list would pass `containerByteLimit`.
class ListWriter {
public:
    ListWriter(const Type& type, std::byte* list);

    int count() const { return m_object ? m_object->count : 0; }
    /// For writing. The index must be in range.
    std::byte* element(int index);

    bool add(const std::byte* item) { return insert(count(), item); }
    /// The index is clamped.
    bool insert(int index, const std::byte* item);
    /// Does nothing out of range.
    void removeAt(int index);
    /// Cuts the list short, or pads it with zeros.
    bool resize(int newCount);
    void clear() { resize(0); }
    /// Element i becomes the old element order[i]. The order names each element once.
    void reorder(std::span<const std::int32_t> order);

private:
    bool reserve(std::int64_t wanted);
    void truncate(int newCount);
    std::byte* at(int index) const;
    std::size_t bytesOf(int elements) const;

    const Type& m_type;
    HeapObject*& m_object;
};

} // namespace tidepool
