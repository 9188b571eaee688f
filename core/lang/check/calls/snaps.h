#pragma once

#include "core/lang/check/body.h"

namespace tidepool::checker {

/// `Snap()` on a singleton, or on one field of a singleton or a component.
ExprPtr checkSnap(Body& body, ExprPtr snapped, const syntax::CallExpr& call, SourceRange range);

} // namespace tidepool::checker
