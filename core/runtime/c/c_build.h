#pragma once

#include "core/lang/program/program.h"

#include <filesystem>
#include <stdexcept>
#include <string>
#include <vector>

namespace tidepool {

/// Whether a file takes part in building a game's C code: a source, a header or a library.
bool isPartOfCBuild(const std::filesystem::path& file);

/// All paths are absolute.
struct CSources {
    /// The game's, where includes are looked for and the result is kept.
    std::filesystem::path folder;
    /// Tells the games of one folder apart.
    std::string name;
    std::vector<std::filesystem::path> files;
};

/// What the compiler, the linker or the loader said of the game's code.
struct CBuildFailure : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// A shared library of the sources and the program's bridge. It is built only if no cache has one
/// of the same contents. Throws CBuildFailure, or std::system_error if nothing can be built here.
std::filesystem::path buildCLibrary(const CSources& sources, const Program& program);

} // namespace tidepool
