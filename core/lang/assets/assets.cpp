#include "core/lang/assets/assets.h"

#include "core/base/hasher.h"
#include "core/lang/assets/asset_error.h"

#include <fmt/format.h>

#include <mutex>

namespace tidepool {
namespace {

constexpr std::size_t mostAssetBytes = std::size_t{2} << 30;

/// The editor compiles at each save, while its last program lives. Unchanged files are decoded once.
template <class Decoded>
std::shared_ptr<const Decoded> decodeOnce(std::string_view fileBytes, Decoded (*decode)(std::string_view))
{
    static std::mutex mutex;
    static std::map<std::uint64_t, std::weak_ptr<const Decoded>> inUse;

    const std::uint64_t digest = hashBytes(std::as_bytes(std::span(fileBytes)));
    const std::scoped_lock lock(mutex);
    std::weak_ptr<const Decoded>& known = inUse[digest];
    std::shared_ptr<const Decoded> decoded = known.lock();
    if (!decoded)
        known = decoded = std::make_shared<const Decoded>(decode(fileBytes));
    return decoded;
}

} // namespace

AssetId Assets::addImage(std::string_view name, std::string_view fileBytes)
{
    requireRoomFor(decodedBytesOf(fileBytes));
    auto image = decodeOnce<Image>(fileBytes,
                                   [](std::string_view bytes) { return premultiplied(decodeImage(bytes)); });
    spend(std::span(image->pixels).size_bytes());
    return images.emplace(unusedIdFor(name), std::move(image)).first->first;
}

AssetId Assets::addPlaceholder(std::string_view name)
{
    static const auto chequers = [] {
        constexpr int side = 100;
        constexpr int square = 25;
        auto image = std::make_shared<Image>(Image{side, side});
        for (int y = 0; y < side; ++y) {
            for (int x = 0; x < side; ++x)
                image->pixels.push_back((x / square + y / square) % 2 == 0 ? Rgba8{230, 70, 200, 255}
                                                                           : Rgba8{45, 30, 55, 255});
        }
        return image;
    }();
    return images.emplace(unusedIdFor(name), chequers).first->first;
}

AssetId Assets::addClip(std::string_view name, std::string_view fileBytes)
{
    requireRoomFor(0);
    auto clip = decodeOnce<Clip>(fileBytes, decodeClip);
    spend(std::span(clip->samples).size_bytes());
    return clips.emplace(unusedIdFor(name), std::move(clip)).first->first;
}

void Assets::spend(std::size_t bytes)
{
    m_spentBytes += bytes;
    requireRoomFor(0);
}

void Assets::requireRoomFor(std::size_t bytes) const
{
    if (m_spentBytes + bytes > mostAssetBytes)
        throw AssetError(
            fmt::format("the game's assets would take more than {} GiB of memory", mostAssetBytes >> 30));
}

AssetId Assets::unusedIdFor(std::string_view name) const
{
    constexpr auto first = static_cast<std::uint64_t>(AssetId::First);
    for (std::uint64_t attempt = 0;; ++attempt) {
        const auto id =
            static_cast<AssetId>(first + hashBytes(std::as_bytes(std::span(name)), attempt) % first);
        if (!images.contains(id) && !clips.contains(id))
            return id;
    }
}

} // namespace tidepool
