#pragma once

#include "core/base/rgba8.h"

#include <string_view>
#include <vector>

namespace tidepool {

/// Pixels that never change once shared, so the renderer uploads them only once.
struct Image {
    static constexpr int longestSide = 16384;

    int width = 0;
    int height = 0;
    /// Row by row from the top.
    std::vector<Rgba8> pixels;
};

/// From the bytes of a PNG or JPEG file, with straight alpha. Throws AssetError.
Image decodeImage(std::string_view bytes);

/// What the pixels of `decodeImage` would take, from the header alone; 0 for a file that it would refuse.
std::size_t decodedBytesOf(std::string_view bytes);

/// Multiplies each colour by its alpha, which is how images are drawn.
Image premultiplied(Image image);

} // namespace tidepool
