#include "core/runtime/draw/texture.h"

#include "core/lang/assets/assets.h"

#include <cassert>

namespace tidepool {

ImageId ImageTable::add(std::shared_ptr<const Image> image)
{
    m_images.emplace_back();
    const auto id = static_cast<ImageId>(m_images.size());
    replace(id, std::move(image));
    return id;
}

void ImageTable::replace(ImageId id, std::shared_ptr<const Image> image)
{
    assert(image && std::ssize(image->pixels) == std::ptrdiff_t{image->width} * image->height);
    m_images.at(static_cast<std::size_t>(id) - 1) = std::move(image);
}

std::shared_ptr<const Image> ImageTable::find(ImageId id) const
{
    if (const auto asset = static_cast<AssetId>(id); m_assets && asset >= AssetId::First) {
        const auto found = m_assets->images.find(asset);
        return found == m_assets->images.end() ? nullptr : found->second;
    }
    const std::size_t index = static_cast<std::size_t>(id) - 1;
    return index < m_images.size() ? m_images[index] : nullptr;
}

} // namespace tidepool
