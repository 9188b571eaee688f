#pragma once

#include <filesystem>
#include <string_view>

namespace tidepool {

/// Whatever its case, as some systems write `GAME.TIDE`. `extension` is in lower case, with its dot.
bool hasExtension(const std::filesystem::path& path, std::string_view extension);

/// Whether it is named as code or as a prefab.
bool isSourceFile(const std::filesystem::path& path);

} // namespace tidepool
