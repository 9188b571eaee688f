#pragma once

#include "core/lang/program/code.h"

#include <functional>

namespace tidepool::code {

/// Visits the expressions directly inside one, in the order they run. The statements of a
/// Sequence and the block of a Call are not entered.
void forEachOperand(const Expr& expression, const std::function<void(const Expr&)>& visit);

} // namespace tidepool::code
