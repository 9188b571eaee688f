#pragma once

#include "core/lang/check/body.h"
#include "core/lang/check/expressions/build.h"

// The inside of a function that fails. `Body::result` is the type of its value, and it returns an outcome.

namespace tidepool::checker {

/// What a call gives, for a function that is declared to give `value`.
const Type& resolveOutcome(Body& body, const FunctionSymbol& function, const Type& value);

/// The outcome of the function that a `fail` or `try` leaves. Invalid, and reported, if there is none.
const Type& requireOwnOutcome(Body& body, std::string_view word, SourceRange range);

code::Return checkFail(Body& body, const syntax::FailStmt& failure, SourceRange range);

/// Makes what a `return` gives, which may be null, a success if the function can fail.
ExprPtr asSuccess(const Body& body, ExprPtr value, SourceRange range);

/// After the flow is checked: gives the `out` parameters their defaults, which a failure may leave in
/// them, and lets a void function succeed by reaching its end.
void completeFailingBody(Body& body, code::Function& function);

/// Warns if a statement is a call whose failure nothing looks at.
ExprPtr warnOfIgnoredFailure(Body& body, ExprPtr statement);

} // namespace tidepool::checker
