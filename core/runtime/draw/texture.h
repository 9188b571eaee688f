#pragma once

#include "core/lang/assets/image.h"
#include "core/runtime/draw/color.h"

#include <memory>
#include <vector>

namespace tidepool {

struct Assets;

/// An AssetId, or a lower number that an ImageTable gave out.
enum class ImageId : std::int32_t { None };

/// The images that textures refer to, with premultiplied alpha.
class ImageTable {
public:
    void setAssets(std::shared_ptr<const Assets> assets) { m_assets = std::move(assets); }
    ImageId add(std::shared_ptr<const Image> image);
    /// Changes what every texture with this id shows.
    void replace(ImageId id, std::shared_ptr<const Image> image);
    /// Null for `None`, and for an id that this table never gave out.
    std::shared_ptr<const Image> find(ImageId id) const;

private:
    std::shared_ptr<const Assets> m_assets;
    std::vector<std::shared_ptr<const Image>> m_images;
};

enum class TextureFilter : std::int32_t { Point, Bilinear };
enum class TextureWrap : std::int32_t { Clamp, Repeat, Mirror };

/// Laid out as Tide's `Texture`. With no image, triangles show their own colours.
struct Texture {
    ImageId image = ImageId::None;
    TextureFilter filter = TextureFilter::Bilinear;
    TextureWrap wrap = TextureWrap::Clamp;

    bool operator==(const Texture&) const = default;
};

} // namespace tidepool
