#pragma once

#include "core/lang/check/body.h"
#include "core/lang/check/expressions/build.h"

namespace tidepool::checker {

ExprPtr checkCoalesce(Body& body, const syntax::BinaryExpr& coalesce, SourceRange range);
ExprPtr checkUnwrap(Body& body, const syntax::UnwrapExpr& unwrap, SourceRange range);
ExprPtr checkTry(Body& body, const syntax::TryExpr& attempt, SourceRange range);
ExprPtr checkIs(Body& body, const syntax::IsExpr& test, SourceRange range);

/// The condition of an `if` or a loop, where `is` may give a name.
ExprPtr checkBranchCondition(Body& body, const syntax::Expr& condition);

/// For `x == null` and `x != null` on an optional; null for any other operation, whose operands stay.
ExprPtr testPresence(const syntax::BinaryExpr& written, ExprPtr& left, ExprPtr& right, SourceRange range);

} // namespace tidepool::checker
