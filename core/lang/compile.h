#pragma once

#include "core/base/diagnostic.h"
#include "core/lang/program/program.h"

#include <memory>
#include <string>
#include <vector>

namespace tidepool {

struct CompileOptions {
    /// The names that are true in `#if`.
    std::vector<std::string> symbols{"DEBUG"};
    /// Otherwise only the built-ins that the game uses are checked, and appear in the program.
    bool checksWholePrelude = false;
    /// A mistake inside a prefab, or an image that cannot be read, is reported and still leaves a program.
    bool forgivesScenes = false;
};

struct Compilation {
    /// The game's files, with the ids they came with, then its packages' and the prelude's.
    std::shared_ptr<const Sources> sources;
    /// Errors and warnings, in source order.
    std::vector<Diagnostic> diagnostics;
    /// Null if there are errors, other than forgiven ones.
    std::shared_ptr<const Program> program;
    /// The program's; if there are errors, as far as they were loaded.
    std::shared_ptr<const Assets> assets;
};

/// Adds the prelude, and the packages that a `tide.packages` among the files lists, then parses, checks
/// and analyses. A step runs only if those before it found no error, so that one mistake does not echo.
Compilation compile(Sources gameFiles, const CompileOptions& options = {});

} // namespace tidepool
