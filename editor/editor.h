#pragma once

#include <filesystem>
#include <optional>

namespace tidepool {

/// Shows the editor until its window is closed, and returns the exit status.
/// It opens `game`, a folder or a `.tide` file, or else the welcome page. It makes the QApplication.
/// Throws if the display has no OpenGL 3.3.
int runEditor(const std::optional<std::filesystem::path>& game);

} // namespace tidepool
