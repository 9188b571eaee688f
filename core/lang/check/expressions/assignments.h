#pragma once

#include "core/lang/check/body.h"

namespace tidepool::checker {

ExprPtr checkAssignment(Body& body, const syntax::AssignStmt& assignment, SourceRange range);
/// `++` or `--`, giving the old value or the new.
ExprPtr checkIncrement(Body& body, const syntax::IncrementExpr& increment, SourceRange range);

} // namespace tidepool::checker
