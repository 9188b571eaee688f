#pragma once

#include "core/lang/check/body.h"

namespace tidepool::checker {

/// Whether every value of one type converts to the other without being asked.
bool convertsImplicitly(const Type& from, const Type& to);
/// The same for one value: a small constant also fits a byte.
bool fits(const code::Expr& value, const Type& to);

/// Writes out a conversion that the caller knows to be right.
ExprPtr convert(ExprPtr value, const Type& to);
/// Converts implicitly, or reports how to do it explicitly.
ExprPtr coerce(Body& body, ExprPtr value, const Type& to);
void reportMismatch(Body& body, const code::Expr& value, const Type& to);
Diagnostic::Fix convertingFix(SourceRange range, const Type& to);

/// Checks an expression that must become a `type`.
ExprPtr checkAs(Body& body, const syntax::Expr& written, const Type& type);
ExprPtr checkCondition(Body& body, const syntax::Expr& written);

} // namespace tidepool::checker
