#pragma once

#include "core/base/diagnostic.h"

/// How local code sees the match: `local` fields, and blending.
namespace tidepool::checker::problem {

inline const Problem misplacedLocalField{"misplaced-local-field", "'{0}' cannot have a local field",
                                         "only a component or a singleton of the match can"};
inline const Problem localNeverBlends{"local-never-blends", "'{0}' is local, so [{1}] has nothing to blend",
                                      "views always see the current value of local state"};
inline const Problem localFieldInLiteral{
    "local-field-in-literal", "'{0}' is a local field, so a value cannot set it",
    "give the field a default, or write it in a view or a local handler"};
inline const Problem nothingToForget{
    "nothing-to-forget", "'{0}' cannot handle Forgotten, which is about local fields",
    "write 'local event(Forgotten)', and take a component or a singleton that has one"};

inline const Problem badInterpolate{
    "bad-interpolate", "'Interpolate' says how views blend '{0}', and has one form",
    "in a struct or a component, write '{0} Interpolate({0} from, {0} to, float t)'"};
inline const Problem cannotSnapField{"cannot-snap-field", "the field '{0}' cannot be snapped by itself",
                                     "{1}"};

} // namespace tidepool::checker::problem
