#pragma once

#include "core/lang/check/body.h"

namespace tidepool::checker {

ExprPtr checkUnary(Body& body, const syntax::UnaryExpr& unary, SourceRange range);
ExprPtr checkBinary(Body& body, const syntax::BinaryExpr& binary, SourceRange range);

/// Any binary operator that runs both its sides. A mistake is reported at `operatorRange`.
ExprPtr applyBinary(Body& body, syntax::Operator op, ExprPtr left, ExprPtr right, SourceRange operatorRange);

} // namespace tidepool::checker
