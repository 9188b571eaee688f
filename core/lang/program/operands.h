#pragma once

#include "core/lang/program/code.h"

#include <functional>

namespace tidepool::code {

/// Visits the expressions directly inside one, in the order they run. The statements of a
/// Sequence and the block of a Call are not entered.
void forEachOperand(const Expr& expression, const std::function<void(const Expr&)>& visit);

/// What a field, a swizzle or an element is a part of; null for anything else.
const Expr* baseOf(const Expr& place);

/// Whether it is `base.field`, for a field declared `local`.
bool isLocalField(const Expr& expression);

} // namespace tidepool::code
