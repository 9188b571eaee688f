#pragma once

#include "core/lang/check/body.h"

namespace tidepool::checker {

ExprPtr checkInterpolation(Body& body, const syntax::InterpolatedExpr& text, SourceRange range);

/// `+` where at least one side is text.
ExprPtr concatenate(Body& body, ExprPtr left, ExprPtr right, SourceRange range);

} // namespace tidepool::checker
