#include "core/ecs/storage/frozen_column.h"

#include "core/ecs/storage/native_objects.h"
#include "core/ecs/storage/row_mask.h"
#include "core/ecs/values/traversal.h"

namespace tidepool {

FrozenColumn::Pointer FrozenColumn::of(const Type& type, std::span<const std::byte> cells,
                                       const Pointer& earlier, const std::uint64_t* inUse)
{
    // Comparing pointers is enough for text and containers: those that `earlier` shares cannot change.
    const bool isSame =
        earlier && !earlier->m_objects && earlier->m_type == &type &&
        earlier->m_cells.size() == cells.size() &&
        (cells.empty() || std::memcmp(earlier->m_cells.data(), cells.data(), cells.size()) == 0);
    return isSame ? earlier : std::make_shared<const FrozenColumn>(type, cells, inUse);
}

FrozenColumn::FrozenColumn(const Type& type, std::span<const std::byte> cells, const std::uint64_t* inUse)
    : m_type(&type), m_byteCount(sizeof(FrozenColumn) + cells.size())
{
    if (type.native && !type.isPlain) {
        m_objects = std::make_unique<NativeObjects>();
        m_first = m_objects->allocate(cells.size(), type.alignment);
        for (std::size_t row = 0; row < cells.size() / type.size; ++row) {
            if (!inUse || isRowSet(inUse, static_cast<std::uint32_t>(row)))
                m_objects->copy(type, m_first + row * type.size, &cells[row * type.size]);
        }
        return;
    }
    m_cells.assign(cells.begin(), cells.end());
    m_first = m_cells.data();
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
