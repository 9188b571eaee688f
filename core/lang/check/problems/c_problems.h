#pragma once

#include "core/base/diagnostic.h"

/// Functions and systems that are written in C.
namespace tidepool::checker::problem {

inline const Problem notACType{"not-a-c-type", "'{0}' cannot pass between Tide and C here",
                               "C takes numbers, vectors, enums and structs of those with no local fields; a "
                               "function also takes strings and lists"};
inline const Problem badCName{
    "bad-c-name", "{0} cannot be the name of a C function",
    "write [NativeName(\"name\")] with letters, digits and '_', not starting with 'tide_'"};
inline const Problem cNameTaken{
    "c-name-taken", "the C function '{0}' is already declared",
    "C has no overloads or namespaces: give one of them a [NativeName(\"other\")]"};
inline const Problem notForExternSystem{"not-for-extern-system", "an extern system cannot take '{0}': {1}",
                                        "{2}"};

} // namespace tidepool::checker::problem
