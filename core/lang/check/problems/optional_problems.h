#pragma once

#include "core/base/diagnostic.h"

/// Optionals, and functions that fail.
namespace tidepool::checker::problem {

inline const Problem notUnwrapped{"not-unwrapped", "'{0}' {1}, so it must be unwrapped first",
                                  "write '{0} ?? other', '{0}!' or 'if ({0} is {2} value)'"};
inline const Problem nothingToUnwrap{"nothing-to-unwrap", "'{0}' takes {1}, but '{2}' is {3}"};
inline const Problem badOptional{"bad-optional", "{0} cannot be optional", "{1}"};
inline const Problem badErrorType{"bad-error-type", "a function that gives {0} cannot fail with {1}",
                                  "'is' must be able to tell them apart; an enum makes a good error"};
inline const Problem cannotFail{"cannot-fail", "{0} cannot fail"};
inline const Problem misplacedFailure{"misplaced-failure", "'{0}' can only stand in a function that fails",
                                      "{1}"};
inline const Problem errorTypesDiffer{
    "error-types-differ", "'{0}' fails with {1}, and this function with {2}",
    "'try' passes the error on as it is; test it with 'is', and 'fail' with your own"};
inline const Problem badPattern{"bad-pattern", "'{0}' is {1}, so it is never {2}"};
inline const Problem misplacedBinding{
    "misplaced-binding", "'is' cannot give the name '{0}' here",
    "it can in the condition of an 'if', a 'while' or a 'for', alone or under '&&'"};
inline const Problem ignoredFailure{"ignored-failure", "'{0}' may fail, and nothing here looks",
                                    "test it with 'is', pass it on with 'try', or ignore it with '{0}!'",
                                    Severity::Warning};

} // namespace tidepool::checker::problem
