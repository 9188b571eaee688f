#include "core/ecs/storage/column.h"

#include <new>

namespace tidepool {

void Column::Free::operator()(std::byte* cells) const
{
    ::operator delete(cells, std::align_val_t{columnAlignment});
}

void Column::reallocate(std::uint32_t capacity, std::uint32_t used)
{
    if (capacity == 0) {
        m_cells.reset();
        return;
    }
    void* cells = ::operator new(std::size_t{capacity} * m_cellSize, std::align_val_t{columnAlignment});
    if (used > 0)
        std::memcpy(cells, m_cells.get(), std::size_t{used} * m_cellSize);
    m_cells.reset(static_cast<std::byte*>(cells));
}

void Column::assignAll(const Column& source, std::uint32_t count)
{
    if (!m_isPlain) {
        for (std::uint32_t row = 0; row < count; ++row)
            assign(row, source.cell(row));
    } else if (count > 0) {
        std::memcpy(cell(0), source.cell(0), std::size_t{count} * m_cellSize);
    }
}

void Column::zero(std::uint32_t row, std::uint32_t count)
{
    if (count > 0)
        std::memset(cell(row), 0, std::size_t{count} * m_cellSize);
}

} // namespace tidepool
