#pragma once

#include "core/ecs/values/heap_object.h"
#include "core/ecs/values/type.h"

#include <array>

namespace tidepool {

class GridObject;

/// x, y and z. In two dimensions z is 0.
using GridPoint = std::array<std::int32_t, 3>;

/// From the `int2` or `int3` that indexes a grid of this type.
GridPoint gridPointOf(const Type& gridType, const std::byte* position);

/// Reads a grid, until that changes.
class GridReader {
public:
    explicit GridReader(ValueView grid);

    /// 0 on an open axis, which has no bounds.
    GridPoint size() const;
    bool contains(GridPoint position) const;
    /// Null for a cell that reads as zero because nothing is stored there.
    const std::byte* find(GridPoint position) const;
    /// The next position, row by row with x rising. With an open axis, only those in chunks that were
    /// ever given something other than zero. A cursor starts at 0, and a new reader may carry on with it.
    std::optional<GridPoint> next(std::int64_t& cursor) const;

private:
    const GridObject* m_object;
};

/// Changes the grid stored at `grid`, and none that it was copied from or to.
/// Copies of a grid share every chunk that neither has changed.
class GridWriter {
public:
    GridWriter(const Type& type, std::byte* grid);

    /// Empties the grid and gives it new bounds. An axis of 0 or less is open.
    void reset(GridPoint size);
    /// Keeps the bounds.
    void clear();
    /// A cell to write to before the grid is next used. Null out of bounds, or if the grid would
    /// pass `containerByteLimit`.
    std::byte* claim(GridPoint position);

private:
    GridObject& edit();

    const Type& m_type;
    HeapObject*& m_object;
};

} // namespace tidepool
