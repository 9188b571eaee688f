#pragma once

#include "core/lang/check/body.h"

namespace tidepool::checker {

/// What one file becomes.
enum class AssetKind : std::uint8_t { Texture, Clip, Text, Bytes, Grid };

struct AssetType {
    /// As declared.
    const Type* whole;
    /// That of one file; the same, unless the whole is a list or a map of files.
    const Type* item;
    AssetKind kind;

    bool takesManyFiles() const { return whole != item; }
};

/// Nothing if no asset can have that type, which is reported.
std::optional<AssetType> resolveAssetType(Body& body, const syntax::TypeName& written);

/// Marks the prelude's types whose values stand for assets.
void markAssetHandles(Context& context);

} // namespace tidepool::checker
