#pragma once

#include "core/lang/check/calls/request.h"

/// The methods of World that read relationships.
namespace tidepool::checker {

/// Whether it is one that only relationships have, such as `First`.
bool isEdgeMethod(std::string_view name);

/// Whether a call of World is for `checkEdgeRead`: `Has` and `Get` serve components too.
bool readsEdges(const Context& context, std::string_view method, const CallRequest& request);

ExprPtr checkEdgeRead(Body& body, const code::Expr& world, std::string_view name,
                      const syntax::CallExpr& call, CallRequest request);

} // namespace tidepool::checker
