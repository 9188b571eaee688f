#pragma once

#include "core/base/diagnostic.h"

/// Paths through the code.
namespace tidepool::checker::problem {

inline const Problem missingReturn{"missing-return", "{0} can end without returning a value",
                                   "return {1} on every path"};
inline const Problem returnNeedsValue{"return-needs-value", "this 'return' needs a value of type {0}"};
inline const Problem unexpectedReturnValue{
    "unexpected-return-value", "this code returns nothing, so 'return' takes no value", "write 'return;'"};
inline const Problem strayJump{"stray-jump", "'{0}' is not inside {1}"};
inline const Problem badSwitchSubject{"bad-switch-subject", "a switch cannot choose by {0}",
                                      "it takes an int, a long, a char or an enum; otherwise use 'if'"};
inline const Problem duplicateLabel{"duplicate-label", "this switch already has a case for '{0}'"};
inline const Problem fallsThrough{"falls-through", "this case can fall through its end",
                                  "end it with 'break', 'return' or 'continue'"};
inline const Problem switchNeedsLastArm{
    "switch-needs-last-arm", "a switch expression must end with an arm for '_'", "add '_ => value'"};
inline const Problem unassigned{"unassigned", "'{0}' is read before it is assigned on every path",
                                "give it a value first"};
inline const Problem assignedAgain{"assigned-again", "'{0}' is read-only once it is assigned",
                                   "to assign it more than once, declare it 'mut'"};
inline const Problem outUnassigned{"out-unassigned",
                                   "the 'out' parameter '{0}' is not assigned on every path",
                                   "assign it before returning, if only 'default'"};
inline const Problem conditionalEffect{"conditional-effect", "'{0}' cannot be {1}",
                                       "give it a statement of its own, inside an 'if'"};
inline const Problem blockRunInSort{"block-run-in-sort", "the block of Sort cannot run '{0}'",
                                    "it should only compare its two elements"};

} // namespace tidepool::checker::problem
