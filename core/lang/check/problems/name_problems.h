#pragma once

#include "core/base/diagnostic.h"

/// Names that are unknown, declared twice or used as the wrong kind of thing.
namespace tidepool::checker::problem {

inline const Problem unknownName{"unknown-name", "unknown {0} '{1}'"};
inline const Problem unknownMember{"unknown-member", "'{0}' has no member '{1}'"};
inline const Problem wrongKindOfName{"wrong-kind-of-name", "'{0}' is {1}, not a {2}"};
inline const Problem ambiguousName{"ambiguous-name", "'{0}' is ambiguous: two imported namespaces declare it",
                                   "write '{1}' or '{2}'"};
inline const Problem duplicateName{"duplicate-name", "'{0}' is already declared",
                                   "give one of them another name"};
inline const Problem shadowedLocal{"shadowed-local",
                                   "'{0}' is already declared, and a local cannot shadow it",
                                   "give this one another name"};
inline const Problem reservedPrefix{"reserved-prefix", "'{0}' starts with 'tide_', which is reserved",
                                    "choose another name"};
inline const Problem builtInName{"built-in-name", "'{0}' is built in, so it cannot name {1}",
                                 "choose another name"};
inline const Problem noThis{"no-this", "there is no 'this' here",
                            "'this' is the entity that code runs for, and {0}"};
inline const Problem memberNeedsValue{"member-needs-value",
                                      "'{1}' belongs to a value of '{0}', not to the type",
                                      "take '{0} {2}' as a parameter, and write '{2}.{1}'"};
inline const Problem methodNotCalled{"method-not-called", "'{0}' must be called", "write '{0}(...)'"};

} // namespace tidepool::checker::problem
