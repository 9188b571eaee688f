#include "core/ecs/storage/frozen_column.h"

#include "core/ecs/values/traversal.h"

namespace tidepool {

FrozenColumn::Pointer FrozenColumn::of(const Type& type, std::span<const std::byte> cells,
                                       const Pointer& earlier)
{
    // Comparing pointers is enough for text and containers: those that `earlier` shares cannot change.
    const bool isSame =
        earlier && earlier->m_type == &type && earlier->m_cells.size() == cells.size() &&
        (cells.empty() || std::memcmp(earlier->m_cells.data(), cells.data(), cells.size()) == 0);
    return isSame ? earlier : std::make_shared<const FrozenColumn>(type, cells);
}

FrozenColumn::FrozenColumn(const Type& type, std::span<const std::byte> cells)
    : m_type(&type), m_cells(cells.begin(), cells.end()), m_byteCount(sizeof(FrozenColumn) + cells.size())
{
    for (std::size_t row = 0; row < rowsWithObjects(); ++row) {
        retainValue(type, (*this)[row].bytes);
        m_byteCount += heapBytesOf((*this)[row]);
    }
}

FrozenColumn::~FrozenColumn()
{
    for (std::size_t row = 0; row < rowsWithObjects(); ++row)
        releaseValue(*m_type, m_cells.data() + row * m_type->size);
}

} // namespace tidepool
