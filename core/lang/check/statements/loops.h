#pragma once

#include "core/lang/check/body.h"

/// Each gives a block, which holds the loop and the variables that its header declares.
namespace tidepool::checker {

code::Block checkWhile(Body& body, const syntax::WhileStmt& loop, SourceRange range);
code::Block checkFor(Body& body, const syntax::ForStmt& loop, SourceRange range);
code::Block checkForEach(Body& body, const syntax::ForEachStmt& loop, SourceRange range);

} // namespace tidepool::checker
