#include "core/ecs/values/grid.h"

#include "core/ecs/values/objects/grid_object.h"

#include <algorithm>
#include <utility>

namespace tidepool {

GridPoint gridPointOf(const Type& gridType, const std::byte* position)
{
    GridPoint point{};
    std::memcpy(point.data(), position, gridType.key->size);
    return point;
}

GridReader::GridReader(ValueView grid) : m_object(static_cast<const GridObject*>(objectAt(grid.bytes))) {}

GridPoint GridReader::size() const
{
    return m_object ? m_object->size : GridPoint{};
}

bool GridReader::contains(GridPoint position) const
{
    return !m_object || m_object->contains(position);
}

const std::byte* GridReader::find(GridPoint position) const
{
    return m_object ? m_object->find(position) : nullptr;
}

std::optional<GridPoint> GridReader::next(std::int64_t& cursor) const
{
    return m_object ? m_object->next(cursor) : std::nullopt;
}

GridWriter::GridWriter(const Type& type, std::byte* grid) : m_type(type), m_object(objectAt(grid)) {}

void GridWriter::reset(GridPoint size)
{
    GridPoint bounds{};
    for (std::size_t axis = 0; axis < m_type.key->length; ++axis)
        bounds[axis] = std::max(size[axis], 0);
    releaseObject(std::exchange(m_object, new GridObject(m_type, bounds)));
}

void GridWriter::clear()
{
    if (m_object)
        edit().clear();
}

std::byte* GridWriter::claim(GridPoint position)
{
    return edit().claim(position);
}

GridObject& GridWriter::edit()
{
    if (!m_object)
        reset({});
    makeUnique(m_object);
    return *static_cast<GridObject*>(m_object);
}

} // namespace tidepool
