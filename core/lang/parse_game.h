#pragma once

#include "core/base/diagnostic.h"
#include "core/lang/syntax/tree.h"

namespace tidepool {

/// Adds the listed packages and the prelude to a game's files, and parses them all. `definedSymbols` are
/// true in `#if`. The trees are in the order that decides the default order of systems: the prelude,
/// the packages, the game.
std::vector<syntax::File> parseGame(Sources& sources, std::span<const std::string> definedSymbols,
                                    Diagnostics& diagnostics);

} // namespace tidepool
