#pragma once

#include "core/ecs/storage/column_memory.h"
#include "core/ecs/values/type.h"

#include <cstring>
#include <span>

namespace tidepool {

/// Values that lie equally far apart.
struct SpacedValues {
    const std::byte* first = nullptr;
    std::size_t stride = 0;
    std::size_t count = 0;

    const std::byte* operator[](std::size_t index) const { return first + index * stride; }
    /// What lies so far into each.
    SpacedValues at(std::size_t offset) const { return {first + offset, stride, count}; }
    SpacedValues part(std::size_t begin, std::size_t end) const
    {
        return {(*this)[begin], stride, end - begin};
    }
};

struct RowMove {
    std::uint32_t from;
    std::uint32_t to;
};

/// An array of cells of one type. Storage copies, moves and destroys values only through this class.
///
/// A column does not know which cells are in use: its owner destroys those before the column goes.
class Column {
public:
    explicit Column(const Type& type)
        : m_type(&type),
          m_cellSize(type.size),
          m_isPlain(type.isPlain),
          m_isNative(type.native && !type.isPlain)
    {}

    const Type& type() const { return *m_type; }
    std::byte* cell(std::size_t row) const { return m_cells.get() + row * m_cellSize; }

    /// Makes room for `capacity` cells, keeping the first `used`. A row mask says which of those are in use,
    /// unless all are.
    void reallocate(std::uint32_t capacity, std::uint32_t used, const std::uint64_t* inUse = nullptr);

    /// Copies a value into a cell that is not in use.
    void construct(std::uint32_t row, const std::byte* value)
    {
        if (m_isPlain)
            copyCell(cell(row), value);
        else
            constructOwner(cell(row), value);
    }
    void destroy(std::uint32_t row)
    {
        if (!m_isPlain)
            destroyOwner(cell(row));
    }
    /// Moves a value into a cell that is not in use. The cell it came from no longer is.
    void relocate(std::uint32_t row, Column& source, std::uint32_t sourceRow)
    {
        if (m_isNative)
            relocateNative(cell(row), source.cell(sourceRow));
        else
            copyCell(cell(row), source.cell(sourceRow));
    }
    /// As `construct` for the rows from `first` on.
    void constructEach(std::uint32_t first, SpacedValues values);
    /// Copies cells of `source`, which may be this column, one after another. Only for plain values.
    void copyEach(const Column& source, std::span<const RowMove> moves);
    void assign(std::uint32_t row, const std::byte* value) { assignCell(cell(row), value); }
    /// Assigns to a valid value. Not for a C++ type, whose objects are used where they are.
    void read(std::uint32_t row, std::byte* value) const { assignCell(value, cell(row)); }
    /// Makes the cells [0, count), which are in use, copies of those of `source`.
    void assignAll(const Column& source, std::uint32_t count);
    /// Gives cells that are not in use the type's zero, which needs no destroying.
    void zero(std::uint32_t row, std::uint32_t count = 1);

private:
    // A copy of a known size is one instruction instead of a call, and nearly all cells have one of these.
    void copyCell(std::byte* target, const std::byte* source) const
    {
        if (m_cellSize == 4)
            std::memmove(target, source, 4);
        else if (m_cellSize == 8)
            std::memmove(target, source, 8);
        else
            std::memmove(target, source, m_cellSize);
    }

    void assignCell(std::byte* target, const std::byte* source) const
    {
        if (m_isPlain)
            copyCell(target, source);
        else
            assignOwner(target, source);
    }

    // For values that own something: text, containers, or whatever a C++ object may.
    void constructOwner(std::byte* target, const std::byte* source) const;
    void assignOwner(std::byte* target, const std::byte* source) const;
    void destroyOwner(std::byte* value) const;
    void relocateNative(std::byte* target, std::byte* source) const;

    ColumnMemory m_cells;
    const Type* m_type;
    std::uint32_t m_cellSize;
    bool m_isPlain;
    bool m_isNative;
};

} // namespace tidepool
