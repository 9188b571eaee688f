#pragma once

#include "core/lang/check/body.h"

namespace tidepool::checker {

/// `A(x), B(y) { ... }`, which means `A(x) { B(y) { ... } }`; also a list's Sort.
code::Stmt checkBlockCall(Body& body, std::span<const syntax::ExprPtr> calls, const syntax::Block& block);

} // namespace tidepool::checker
