#pragma once

#include "core/lang/assets/asset_files.h"
#include "core/lang/assets/clip.h"
#include "core/lang/assets/image.h"

#include <map>
#include <memory>

namespace tidepool {

/// What a `Texture` or a `Clip` holds. It is a hash of the asset's name, so it means the same in
/// every run, and still does once the game has gained other assets.
enum class AssetId : std::int32_t { None = 0, First = 1 << 30 };

/// What a game's `asset` declarations loaded. Text, bytes and grids are constants of its code instead.
struct Assets {
    /// With premultiplied alpha.
    std::map<AssetId, std::shared_ptr<const Image>> images;
    std::map<AssetId, std::shared_ptr<const Clip>> clips;

    /// Where the declarations looked, whether or not they found anything.
    std::vector<AssetPath> paths;
    /// Of the names and the bytes of all the files that they found.
    std::uint64_t digest = 0;

    // Both give the asset's id, and throw AssetError. What another program has already decoded is shared.
    AssetId addImage(std::string_view name, std::string_view fileBytes);
    AssetId addClip(std::string_view name, std::string_view fileBytes);
    /// A chequered image, for one that cannot be loaded.
    AssetId addPlaceholder(std::string_view name);

    /// Counts memory that an asset takes. Throws AssetError once all together take too much.
    void spend(std::size_t bytes);
    /// Throws if `spend` would, so that what cannot be kept is not decoded.
    void requireRoomFor(std::size_t bytes) const;

private:
    AssetId unusedIdFor(std::string_view name) const;

    std::size_t m_spentBytes = 0;
};

} // namespace tidepool
