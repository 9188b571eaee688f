#pragma once

#include "core/lang/program/code.h"

#include <optional>

namespace tidepool {

/// The value of a constant expression, with the very bits that compiled code would give.
/// Nothing if it reads a variable or the world, has an effect, calls a native, or runs too long.
///
/// It runs the bodies of the functions that the expression calls, so those must be checked
/// already. Which functions a constant may call is for the checker to say.
///
/// The text that it makes is added to `textBytes`, and it gives up once that has passed `textByteLimit`.
std::optional<Value> evaluate(const code::Expr& expression, std::size_t& textBytes);
std::optional<Value> evaluate(const code::Expr& expression);

} // namespace tidepool
