#pragma once

#include "core/base/diagnostic.h"

/// Calls that do not suit what they call.
namespace tidepool::checker::problem {

inline const Problem notCallable{"not-callable", "'{0}' is {1}, not a function", "drop the parentheses"};
inline const Problem missingArgument{"missing-argument", "'{0}' needs an argument for '{1}'", "it is {2}"};
inline const Problem tooManyArguments{"too-many-arguments", "too many arguments for '{0}'", "it is {1}"};
inline const Problem unknownParameter{"unknown-parameter", "'{0}' has no parameter named '{1}'", "it is {2}"};
inline const Problem argumentGivenTwice{"argument-given-twice", "'{0}' is given twice"};
inline const Problem positionalAfterNamed{"positional-after-named",
                                          "a positional argument cannot follow a named one",
                                          "name this one too, or move it forward"};
inline const Problem namesNotTaken{"names-not-taken", "'{0}' takes no named arguments"};
inline const Problem outMissing{"out-missing", "'{0}' fills this argument in, so it needs 'out'",
                                "write 'out {1}', or 'out var name' for a new variable"};
inline const Problem unexpectedOut{"unexpected-out", "'{0}' does not fill this argument in", "drop 'out'"};
inline const Problem referenceTypeDiffers{
    "reference-type-differs",
    "'{0}' stands for the caller's own variable, so that must be exactly {1}, not {2}"};
inline const Problem noOverload{"no-overload", "no overload of '{0}' takes ({1})", "there is {2}"};
inline const Problem ambiguousCall{"ambiguous-call", "the call of '{0}' with ({1}) is ambiguous",
                                   "it could be {2}; convert an argument to choose"};
inline const Problem unmetConstraint{"unmet-constraint", "'{0}' needs values that can {1}, and {2} cannot",
                                     "loop over the items instead"};
inline const Problem takesNoBlock{"takes-no-block", "'{0}' takes no block", "end the call with ';'"};
inline const Problem needsBlock{"needs-block", "'{0}' needs a block after it", "write '{0}(...) {{ ... }}'"};
inline const Problem sortForm{"sort-form", "Sort goes on a list, with two new names and a block",
                              "write 'list.Sort(a, b) {{ return a < b; }}'"};
inline const Problem badConstructor{"bad-constructor", "cannot make {0} from ({1})", "it takes {2}"};
inline const Problem noConstructor{"no-constructor", "'{0}' has no constructor", "write '{1}'"};
inline const Problem inputCopyPassed{"input-copy-passed",
                                     "only the input that the match gives can be passed as '{0}'",
                                     "pass a system's own '{0}' parameter, or pass the fields"};
inline const Problem thisOnCopy{"this-on-copy",
                                "'{0}' uses 'this', and this {1} is a copy that belongs to no entity",
                                "call it on the '{1}' parameter of a system, a view or a handler"};
inline const Problem actionRecursion{"action-recursion", "'{0}' takes an Action, so it cannot be recursive",
                                     "do the recursion in a function that takes no block"};

} // namespace tidepool::checker::problem
