#include "core/runtime/natives/grid_natives.h"

#include "core/ecs/values/grid.h"
#include "core/runtime/context.h"
#include "core/runtime/draw/canvas.h"

#include <fmt/core.h>

#include <cstring>

namespace tidepool {
namespace {

void makeGrid(Context&, const Type& type, const std::byte*, const std::byte* size, std::byte* result)
{
    GridWriter(type, result).reset(gridPointOf(type, size));
}

void sizeOfGrid(Context&, const Type& type, const std::byte* grid, std::byte* result)
{
    std::memcpy(result, GridReader({&type, grid}).size().data(), type.key->size);
}

void clearGrid(Context&, const Type& type, std::byte* grid)
{
    GridWriter(type, grid).clear();
}

void textureOfGrid(Context& context, const Type& type, const std::byte* grid, const Texture& blank,
                   Texture& result)
{
    const std::optional<ImageId> image = context.canvas->imageOfGrid({&type, grid});
    result = {image.value_or(ImageId::None), blank.filter, blank.wrap};
    if (!image)
        context.raise(fmt::format("the grids that this frame uses as textures would take more than {} MiB",
                                  GridImages::byteLimit >> 20));
}

} // namespace

void addGridNatives(Natives& natives)
{
    natives.add("Grid.Make", makeGrid);
    natives.add("Grid.size", sizeOfGrid);
    natives.add("Grid.Clear", clearGrid);
    natives.add("Grid.ToTexture", textureOfGrid);
}

} // namespace tidepool
