#pragma once

#include <filesystem>
#include <string_view>

namespace tidepool {

/// Whatever its case, as some systems write `GAME.TIDE`. `extension` is in lower case, with its dot.
bool hasExtension(const std::filesystem::path& path, std::string_view extension);

/// Whether it is named as code or as a prefab.
bool isSourceFile(const std::filesystem::path& path);

/// Whatever the case of its letters. `name` is in lower case.
bool hasFileName(const std::filesystem::path& path, std::string_view name);

/// Without `.` and `..`. Links stay in it, except before a `..`, which leads out of where the link points.
std::filesystem::path normalPath(const std::filesystem::path& path);
/// The same from the root, with no slash at its end.
std::filesystem::path absolutePathOf(const std::filesystem::path& path);

} // namespace tidepool
