#pragma once

#include "core/ecs/values/heap_object.h"
#include "core/ecs/values/value.h"
#include "core/runtime/draw/texture.h"

#include <map>
#include <optional>
#include <vector>

namespace tidepool {

/// The images that stand for grids of colours or floats. An image lasts for as long as each frame
/// asks for it, so a grid that does not change is converted and uploaded once.
class GridImages {
public:
    /// For the images of one frame.
    static constexpr std::size_t byteLimit = std::size_t{1} << 30;

    /// Drops the images that the last frame did not ask for.
    void beginFrame(ImageTable& images);
    /// `None` for a grid that is open or too large to be an image. Nothing past the byte limit.
    std::optional<ImageId> imageOf(ValueView grid, ImageTable& images);

private:
    struct Entry {
        /// Owning the grid's object keeps it from changing, so its address stands for its cells.
        Value grid;
        ImageId image;
        bool isInUse = false;
    };

    ImageId place(std::shared_ptr<const Image> image, ImageTable& images);

    std::map<const HeapObject*, Entry> m_entries;
    std::vector<ImageId> m_spareIds;
    std::size_t m_bytesInUse = 0;
};

} // namespace tidepool
