#pragma once

#include "core/lang/check/body.h"

#include <functional>

namespace tidepool::checker {

/// Whether the call is `world.Edit`.
bool isEditCall(const Body& body, const syntax::CallExpr& call);

/// `world.Edit<T>(entity, name) { ... }`. It becomes a Get and a Set around the block, which
/// `checkInner` checks once `name` is declared.
code::Stmt checkEditBlock(Body& body, const syntax::CallExpr& call, SourceRange range,
                          const std::function<code::Block()>& checkInner);

/// Reports a call of `Edit` that has the wrong form.
ExprPtr refuseEdit(Context& context, SourceRange range);

} // namespace tidepool::checker
