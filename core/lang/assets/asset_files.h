#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace tidepool {

/// What an `asset` declaration names: one file, or with wildcards any number.
/// `?` is one character, `*` any part of a name, and `**` any part of a path.
struct AssetPath {
    /// That of the file with the declaration.
    std::filesystem::path folder;
    /// With forward slashes.
    std::string pattern;

    bool isGlob() const;
    /// The innermost folder that holds all it could match.
    std::filesystem::path searchedFolder() const;
    /// The files that exist, relative to `folder` and in byte order. Wildcards pass over hidden names.
    std::vector<std::string> findFiles() const;

    bool operator==(const AssetPath&) const = default;
};

bool matchesGlob(std::string_view pattern, std::string_view path);

/// Throws AssetError.
std::string readAssetFile(const std::filesystem::path& path);
/// The same text, whichever system saved it. Throws AssetError.
std::string readTextAsset(const std::filesystem::path& path);

} // namespace tidepool
