#pragma once

#include "core/base/diagnostic.h"

/// Changing what cannot be changed.
namespace tidepool::checker::problem {

inline const Problem readOnly{"read-only", "'{0}' is read-only: it is not 'mut'", "{1}"};
inline const Problem mutableMethodCalled{"mutable-method-called",
                                         "'{0}' changes fields, so a read-only method cannot call it",
                                         "put 'mut' before this method too"};
inline const Problem notAPlace{"not-a-place", "'{0}' cannot be changed: it is {1}"};
inline const Problem textIsImmutable{"text-is-immutable",
                                     "text is immutable, so a character of it cannot be changed",
                                     "build new text, with Substring, Replace or '+'"};
inline const Problem elementWrite{
    "element-write", "'{0}' cannot be changed in place, since '{1}' is an element of a container",
    "copy '{1}' into a 'mut var', change that, and store it back"};
inline const Problem repeatedLane{"repeated-lane",
                                  "the swizzle '{0}' repeats a letter, so it cannot be assigned"};
inline const Problem swizzleLent{"swizzle-lent", "the swizzle '{0}' cannot be passed as 'mut' or 'out'",
                                 "copy it into a 'mut var', pass that, and assign it back"};
inline const Problem writeInSort{"write-in-sort",
                                 "the block of Sort cannot change '{0}', which is outside it",
                                 "it should only compare its two elements"};
inline const Problem noSetter{"no-setter", "'{0}' cannot be changed: the property has no 'set'"};
inline const Problem noGetter{"no-getter", "'{0}' cannot be read: the property has no 'get'"};
inline const Problem propertyLent{"property-lent",
                                  "'{0}' is a property, so it can only be changed by assigning",
                                  "copy it into a 'mut var', change that, and assign it back"};

} // namespace tidepool::checker::problem
