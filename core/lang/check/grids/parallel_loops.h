#pragma once

#include "core/lang/check/body.h"

namespace tidepool::checker {

/// Adds to the current block what a `parallel` loop becomes. Its steps read the container itself,
/// which stays as it was, and write to a copy that then takes its place:
///
///     mut var next = board.cells;
///     foreach (var p in board.cells) { if (StartsBlock(p, ...)) { next[p] = ...; } }
///     board.cells = next;
void checkParallelLoop(Body& body, const syntax::ForEachStmt& loop, SourceRange range);

} // namespace tidepool::checker
