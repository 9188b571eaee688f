#pragma once

#include "core/base/diagnostic.h"
#include "core/lang/syntax/symbols.h"
#include "core/lang/syntax/tree.h"

namespace tidepool::syntax {

/// How many blocks, brackets and prefix operators may enclose one another.
inline constexpr int maxNesting = 256;
/// No tree is deeper than this, so a pass may recurse over one. Each link of `a + b + c`, `a.b.c`
/// or `else if` is a level.
inline constexpr int maxTreeDepth = 1000;

/// Always gives a tree. A mistake is reported once, and leaves an error node where the parser
/// skipped to the next statement or declaration.
File parse(const Sources& sources, FileId file, const Symbols& symbols, Diagnostics& diagnostics);

/// For a file that holds one expression and nothing else. Null if it has a mistake.
ExprPtr parseLoneExpression(const Sources& sources, FileId file, Diagnostics& diagnostics);

} // namespace tidepool::syntax
