#pragma once

#include "core/base/text_file.h"
#include "core/lang/compile.h"
#include "core/runtime/game_error.h"

#include <filesystem>
#include <string>
#include <vector>

namespace tidepool {

/// The source files of the game at `path`, a folder or one `.tide` file, in the order that decides
/// the default order of systems, and last a folder's `tide.packages`. Throws GameError if there are none.
std::vector<std::filesystem::path> findGameFiles(const std::filesystem::path& path);
/// Puts a game's files in that order.
void sortGameFiles(std::vector<std::filesystem::path>& files);

struct GameFile {
    std::filesystem::path path;
    TextFile contents;
};

/// In that order. Throws GameError.
std::vector<GameFile> readGameFiles(const std::filesystem::path& path);

/// A game as it was read from disk and compiled, with or without errors.
struct LoadedGame {
    /// The folder's name, or the single file's without its extension.
    std::string name;
    /// Absolute.
    std::filesystem::path path;
    Compilation compilation;

    /// The `title` setting, or else the name.
    std::string title() const;
};

/// Building the C code of a game also loads it, which runs it with all the rights of this process.
enum class CCode : bool { Ignored, Built };

/// Messages name each file by a path that starts as `path` does. Throws GameError if a file cannot
/// be read; mistakes in the code are the compilation's diagnostics. A game that declares an
/// `extern` can run only if its C code is built.
LoadedGame loadGame(const std::filesystem::path& path, const CompileOptions& options = {},
                    CCode cCode = CCode::Ignored);
/// The same for text that need not be on disk.
LoadedGame compileGame(const std::filesystem::path& path, Sources sources, const CompileOptions& options,
                       CCode cCode);

} // namespace tidepool
