#pragma once

#include "core/ecs/values/type.h"

#include <cstring>
#include <memory>

namespace tidepool {

inline constexpr std::size_t columnAlignment = 64;

/// An array of cells of one type. Storage copies, moves and destroys values only through this class.
///
/// A column does not know which cells are in use: its owner destroys those before the column goes.
class Column {
public:
    explicit Column(const Type& type) : m_type(&type), m_cellSize(type.size), m_isPlain(type.isPlain) {}

    const Type& type() const { return *m_type; }
    std::byte* cell(std::size_t row) const { return m_cells.get() + row * m_cellSize; }

    /// Makes room for `capacity` cells, keeping the first `used`.
    void reallocate(std::uint32_t capacity, std::uint32_t used);

    /// Copies a value into a cell that is not in use.
    void construct(std::uint32_t row, const std::byte* value)
    {
        copyCell(cell(row), value);
        if (!m_isPlain)
            retainValue(*m_type, value);
    }
    void destroy(std::uint32_t row)
    {
        if (!m_isPlain)
            releaseValue(*m_type, cell(row));
    }
    /// Moves a value into a cell that is not in use. The cell it came from no longer is.
    void relocate(std::uint32_t row, Column& source, std::uint32_t sourceRow)
    {
        copyCell(cell(row), source.cell(sourceRow));
    }
    void assign(std::uint32_t row, const std::byte* value) { assignCell(cell(row), value); }
    /// Assigns to a valid value.
    void read(std::uint32_t row, std::byte* value) const { assignCell(value, cell(row)); }
    /// Makes the cells [0, count), which are in use, copies of those of `source`.
    void assignAll(const Column& source, std::uint32_t count);
    /// Gives cells that are not in use the type's zero, which needs no destroying.
    void zero(std::uint32_t row, std::uint32_t count = 1);

private:
    struct Free {
        void operator()(std::byte* cells) const;
    };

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
            assignValue(*m_type, target, source);
    }

    std::unique_ptr<std::byte, Free> m_cells;
    const Type* m_type;
    std::uint32_t m_cellSize;
    bool m_isPlain;
};

} // namespace tidepool
