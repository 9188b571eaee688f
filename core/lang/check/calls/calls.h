#pragma once

#include "core/lang/check/body.h"

namespace tidepool::checker {

/// Works out what is being called: a function, a method, a constructor or one of the ECS forms.
/// With `hasBlock` the result is a code::Call, whose block the caller adds, or else invalid.
ExprPtr checkCall(Body& body, const syntax::CallExpr& call, SourceRange range, bool hasBlock = false);

} // namespace tidepool::checker
