#pragma once

#include <filesystem>
#include <optional>

namespace tidepool {

enum class OpenAs : bool {
    Game,      ///< A folder or a `.tide` file.
    PartOfGame ///< A file in a game's folder, as a file manager hands it over.
};

/// Shows the editor until its window is closed, and returns the exit status.
/// It opens `path`, or else the welcome page. It makes the QApplication.
/// Throws if the display has no OpenGL 3.3.
int runEditor(const std::optional<std::filesystem::path>& path, OpenAs meaning);

} // namespace tidepool
