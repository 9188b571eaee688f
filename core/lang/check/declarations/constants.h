#pragma once

#include "core/lang/check/body.h"

/// A `purpose` says in messages what had to be constant: "a field's default". A Value with no type
/// means that a mistake was reported.
namespace tidepool::checker {

void checkConstants(Context& context);

const Value& resolveConstant(Context& context, ConstantSymbol& constant, SourceRange usedAt);

Value evaluateAs(Body& body, const syntax::Expr& written, const Type& type, std::string_view purpose);
std::optional<int> evaluateInt(Body& body, const syntax::Expr& written, std::string_view purpose);

/// The value of an expression that was checked while `body.constantPurpose` was set.
Value valueOf(Body& body, const code::Expr& expression);

/// If the code must be constant, reports that what stands at `range` is not.
bool refuseInConstant(Body& body, SourceRange range);

} // namespace tidepool::checker
