#pragma once

#include "core/base/diagnostic.h"
#include "core/lang/syntax/trees.h"
#include "core/lang/syntax/unfinished.h"

namespace tidepool {

/// Adds the listed packages and the prelude to a game's files, and parses them all. `definedSymbols` are
/// true in `#if`. The trees are in the order that decides the default order of systems: the prelude,
/// the packages, the game. With a `caret`, the game's own files are parsed as unfinished.
syntax::Trees parseGame(Sources& sources, std::span<const std::string> definedSymbols,
                        Diagnostics& diagnostics, syntax::Caret* caret = nullptr);

} // namespace tidepool
