#pragma once

#include "core/lang/check/context.h"

/// Which built-in operators take which types.
namespace tidepool::checker {

/// What the operands are converted to, and what comes out. A unary operator's operand is both.
struct OperatorTypes {
    const Type* left;
    const Type* right;
    const Type* result;
};

std::optional<OperatorTypes> unaryTypes(syntax::Operator op, const Type& operand);
std::optional<OperatorTypes> binaryTypes(syntax::Operator op, const Type& left, const Type& right);

/// Not for `&&`, `||` or `??`.
Operation operationOf(syntax::Operator op);

} // namespace tidepool::checker
