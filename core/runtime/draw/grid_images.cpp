#include "core/runtime/draw/grid_images.h"

#include "core/ecs/values/grid_header.h"
#include "core/ecs/values/traversal.h"

#include <algorithm>
#include <cstring>
#include <utility>

namespace tidepool {
namespace {

constexpr std::int32_t longestImageSide = 16384;

/// A null cell is zero. A float is the red of an opaque colour.
Rgba8 pixelOfCell(const Type& type, const std::byte* cell)
{
    Color color{0, 0, 0, type.kind == TypeKind::Color ? 0.0F : 1.0F};
    if (cell && type.kind == TypeKind::Color)
        std::memcpy(&color, cell, sizeof color);
    else if (cell)
        std::memcpy(&color.r, cell, sizeof color.r);
    const Rgba8 straight = color.toBytes();
    const auto premultiply = [&](int channel) {
        return static_cast<std::uint8_t>((channel * straight.a + 127) / 255);
    };
    return {premultiply(straight.r), premultiply(straight.g), premultiply(straight.b), straight.a};
}

Image convertGrid(ValueView grid)
{
    const GridReader reader(grid);
    const Type& cell = *grid.type->element;
    const std::int32_t runLength = chunkEdgesOf(*grid.type)[0];
    Image image{reader.size()[0], reader.size()[1]};
    image.pixels.reserve(static_cast<std::size_t>(image.width) * image.height);
    for (std::int32_t y = 0; y < image.height; ++y) {
        for (std::int32_t left = 0; left < image.width; left += runLength) {
            const std::byte* run = reader.find({left, y, 0});
            const auto count = static_cast<std::size_t>(std::min(runLength, image.width - left));
            for (std::size_t x = 0; x < count; ++x)
                image.pixels.push_back(pixelOfCell(cell, run ? run + x * cell.size : nullptr));
        }
    }
    return image;
}

} // namespace

void GridImages::beginFrame(ImageTable& images)
{
    m_bytesInUse = 0;
    for (auto entry = m_entries.begin(); entry != m_entries.end();) {
        if (std::exchange(entry->second.isInUse, false)) {
            ++entry;
            continue;
        }
        images.replace(entry->second.image, std::make_shared<Image>(Image{1, 1, {Color::white().toBytes()}}));
        m_spareIds.push_back(entry->second.image);
        entry = m_entries.erase(entry);
    }
    // The entries are in order of address, which must not show in the ids.
    std::ranges::sort(m_spareIds);
}

std::optional<ImageId> GridImages::imageOf(ValueView grid, ImageTable& images)
{
    const auto [width, height, depth] = GridReader(grid).size();
    if (std::min(width, height) == 0 || std::max(width, height) > longestImageSide)
        return ImageId::None;

    auto entry = m_entries.find(objectAt(grid.bytes));
    if (entry == m_entries.end() || !entry->second.isInUse)
        m_bytesInUse += sizeof(Rgba8) * width * height;
    if (m_bytesInUse > byteLimit)
        return std::nullopt;
    if (entry == m_entries.end()) {
        const ImageId image = place(std::make_shared<Image>(convertGrid(grid)), images);
        entry = m_entries.emplace(objectAt(grid.bytes), Entry{Value(grid), image}).first;
    }
    entry->second.isInUse = true;
    return entry->second.image;
}

ImageId GridImages::place(std::shared_ptr<const Image> image, ImageTable& images)
{
    if (m_spareIds.empty())
        return images.add(std::move(image));
    const ImageId id = m_spareIds.back();
    m_spareIds.pop_back();
    images.replace(id, std::move(image));
    return id;
}

} // namespace tidepool
