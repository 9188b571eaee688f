#pragma once

#include <filesystem>
#include <optional>

namespace tidepool {

/// By its name.
bool isRecording(const std::filesystem::path& file);

/// The game that a file of code, a scene or a recording belongs to, as an absolute path.
///
/// That is the nearest folder above it with a game's `tide.packages`. Failing that, it is the widest folder
/// of sources around it that has one start, though never the user's home. A `.tide` file that lies among
/// other games, or in none, is a game by itself.
std::optional<std::filesystem::path> findEnclosingGame(const std::filesystem::path& file);

} // namespace tidepool
