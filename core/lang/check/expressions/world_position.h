#pragma once

#include "core/lang/check/body.h"

namespace tidepool::checker {

/// `row.transform.position` and `world.Get<Transform>(entity).position`. The property itself needs
/// `this`, but these Transforms name their entity too. Null, with `base` untouched, for anything else.
ExprPtr readPositionOfOther(Body& body, ExprPtr& base, const syntax::MemberExpr& access, SourceRange range);

} // namespace tidepool::checker
