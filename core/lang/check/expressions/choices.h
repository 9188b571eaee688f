#pragma once

#include "core/lang/check/body.h"

/// Expressions that run only some of their parts. `expected` may be null.
namespace tidepool::checker {

ExprPtr checkConditional(Body& body, const syntax::ConditionalExpr& choice, SourceRange range,
                         const Type* expected);
ExprPtr checkSwitchExpression(Body& body, const syntax::SwitchExpr& choice, SourceRange range,
                              const Type* expected);
/// `&&` or `||`.
ExprPtr checkLogical(Body& body, const syntax::BinaryExpr& logical, SourceRange range);

} // namespace tidepool::checker
