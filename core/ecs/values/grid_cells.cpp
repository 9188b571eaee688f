#include "core/ecs/values/grid_cells.h"

#include "core/ecs/values/comparison.h"
#include "core/ecs/values/objects/grid_object.h"

namespace tidepool {

void forEachStoredCell(ValueView grid, const std::function<void(GridPoint, ValueView)>& visit)
{
    const auto* object = static_cast<const GridObject*>(objectAt(grid.bytes));
    if (!object)
        return;
    const auto [width, height, depth] = chunkEdgesOf(*grid.type);
    for (const GridPoint& origin : object->chunkOrigins()) {
        for (std::int32_t index = 0; index < width * height * depth; ++index) {
            const GridPoint position{origin[0] + index % width, origin[1] + index / width % height,
                                     origin[2] + index / (width * height)};
            if (const std::byte* cell = object->find(position))
                visit(position, {grid.type->element, cell});
        }
    }
}

void forEachSetCell(ValueView grid, const std::function<void(GridPoint, ValueView)>& visit)
{
    const Value zero = Value::zero(*grid.type->element);
    forEachStoredCell(grid, [&](GridPoint position, ValueView cell) {
        if (!areIdentical(cell, zero.view()))
            visit(position, cell);
    });
}

} // namespace tidepool
