#include "core/lang/assets/image.h"

#include "core/lang/assets/asset_error.h"

#include <fmt/format.h>
#include <stb_image.h>

#include <memory>

namespace tidepool {
namespace {

constexpr std::int64_t mostPixels = std::int64_t{8192} * 8192;

struct ImageSize {
    std::int64_t width = 0;
    std::int64_t height = 0;

    bool isTooLarge() const
    {
        return width > Image::longestSide || height > Image::longestSide || width * height > mostPixels;
    }
};

constexpr std::string_view pngSignature = "\x89PNG";
constexpr std::string_view jpegSignature = "\xFF\xD8\xFF";

std::int64_t bigEndianAt(std::string_view bytes, std::size_t offset)
{
    std::int64_t number = 0;
    for (const char byte : bytes.substr(offset, 4))
        number = number << 8 | static_cast<unsigned char>(byte);
    return number;
}

/// From the header alone. The decoder takes a PNG that is very large for a damaged one, so that is read here.
ImageSize declaredSize(std::string_view bytes, bool isPng)
{
    if (isPng)
        return bytes.size() < 24 ? ImageSize{} : ImageSize{bigEndianAt(bytes, 16), bigEndianAt(bytes, 20)};
    int width = 0;
    int height = 0;
    stbi_info_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()), static_cast<int>(bytes.size()),
                          &width, &height, nullptr);
    return {width, height};
}

} // namespace

std::size_t decodedBytesOf(std::string_view bytes)
{
    const bool isPng = bytes.starts_with(pngSignature);
    if (!isPng && !bytes.starts_with(jpegSignature))
        return 0;
    const ImageSize size = declaredSize(bytes, isPng);
    return size.isTooLarge() ? 0 : static_cast<std::size_t>(size.width * size.height) * sizeof(Rgba8);
}

Image decodeImage(std::string_view bytes)
{
    const bool isPng = bytes.starts_with(pngSignature);
    if (!isPng && !bytes.starts_with(jpegSignature))
        throw AssetError("it is not a PNG or JPEG image");
    if (const ImageSize size = declaredSize(bytes, isPng); size.isTooLarge()) {
        throw AssetError(
            fmt::format("it is {} by {} pixels, and an image may have {} a side and as many in all "
                        "as 8192 by 8192",
                        size.width, size.height, Image::longestSide));
    }

    Image image;
    const std::unique_ptr<stbi_uc, void (*)(void*)> decoded(
        stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()), static_cast<int>(bytes.size()),
                              &image.width, &image.height, nullptr, STBI_rgb_alpha),
        stbi_image_free);
    if (!decoded)
        throw AssetError(fmt::format("the {} image is damaged or cut short", isPng ? "PNG" : "JPEG"));
    const auto* pixels = reinterpret_cast<const Rgba8*>(decoded.get());
    image.pixels.assign(pixels, pixels + std::ptrdiff_t{image.width} * image.height);
    return image;
}

Image premultiplied(Image image)
{
    for (Rgba8& pixel : image.pixels) {
        if (pixel.a == 255)
            continue;
        for (std::uint8_t* channel : {&pixel.r, &pixel.g, &pixel.b})
            *channel = static_cast<std::uint8_t>((*channel * pixel.a + 127) / 255);
    }
    return image;
}

} // namespace tidepool
