#include "core/ecs/storage/column.h"

#include "core/ecs/storage/row_mask.h"
#include "core/ecs/values/native_operations.h"

namespace tidepool {
namespace {

/// Calls `use` with the size as a constant if it is a usual one, so that copying a cell is one instruction.
template <class Use>
void withCellSize(std::size_t size, const Use& use)
{
    if (size == 4)
        use(std::integral_constant<std::size_t, 4>{});
    else if (size == 8)
        use(std::integral_constant<std::size_t, 8>{});
    else
        use(size);
}

} // namespace

void Column::reallocate(std::uint32_t capacity, std::uint32_t used, const std::uint64_t* inUse)
{
    if (capacity == 0) {
        m_cells.reset();
        return;
    }
    ColumnMemory cells = allocateColumn(std::size_t{capacity} * m_cellSize, m_type->alignment);
    if (used > 0)
        std::memcpy(cells.get(), m_cells.get(), std::size_t{used} * m_cellSize);
    for (std::uint32_t row = 0; m_isNative && row < used; ++row) {
        if (!inUse || isRowSet(inUse, row))
            relocateNative(cells.get() + std::size_t{row} * m_cellSize, cell(row));
    }
    m_cells = std::move(cells);
}

void Column::constructEach(std::uint32_t first, SpacedValues values)
{
    if (!m_isPlain) {
        for (std::size_t index = 0; index < values.count; ++index)
            constructOwner(cell(first + index), values[index]);
        return;
    }
    withCellSize(m_cellSize, [values, targets = cell(first)](auto size) {
        for (std::size_t index = 0; index < values.count; ++index)
            std::memcpy(targets + index * size, values[index], size);
    });
}

void Column::copyEach(const Column& source, std::span<const RowMove> moves)
{
    withCellSize(m_cellSize, [moves, targets = cell(0), sources = source.cell(0)](auto size) {
        for (const RowMove move : moves)
            std::memmove(targets + move.to * size, sources + move.from * size, size);
    });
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

void Column::constructOwner(std::byte* target, const std::byte* source) const
{
    if (m_isNative)
        return m_type->native->moveConstruct(target, const_cast<std::byte*>(source));
    copyCell(target, source);
    retainValue(*m_type, source);
}

void Column::assignOwner(std::byte* target, const std::byte* source) const
{
    if (!m_isNative)
        return assignValue(*m_type, target, source);
    destroyOwner(target);
    constructOwner(target, source);
}

void Column::destroyOwner(std::byte* value) const
{
    if (m_isNative)
        m_type->native->destroy(value);
    else
        releaseValue(*m_type, value);
}

void Column::relocateNative(std::byte* target, std::byte* source) const
{
    m_type->native->moveConstruct(target, source);
    m_type->native->destroy(source);
}

} // namespace tidepool
