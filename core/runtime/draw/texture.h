#pragma once

#include "core/runtime/draw/color.h"

#include <memory>
#include <vector>

namespace tidepool {

/// Pixels that never change once shared, so the renderer uploads them only once.
struct Image {
    int width = 0;
    int height = 0;
    /// Row by row from the top, with premultiplied alpha.
    std::vector<Rgba8> pixels;
};

enum class ImageId : std::int32_t { None };

/// The images that textures refer to.
class ImageTable {
public:
    ImageId add(std::shared_ptr<const Image> image);
    /// Changes what every texture with this id shows.
    void replace(ImageId id, std::shared_ptr<const Image> image);
    /// Null for `None`, and for an id that this table never gave out.
    std::shared_ptr<const Image> find(ImageId id) const;

private:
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
