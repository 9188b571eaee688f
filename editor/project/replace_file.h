#pragma once

#include <QString>

#include <filesystem>
#include <optional>
#include <string>

namespace tidepool {

/// Writes all of it or nothing, making the folders on the way. Gives why it failed, or nothing.
std::optional<QString> replaceFile(const std::filesystem::path& path, const std::string& text);

} // namespace tidepool
