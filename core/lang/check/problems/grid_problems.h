#pragma once

#include "core/base/diagnostic.h"

/// Grids and parallel loops.
namespace tidepool::checker::problem {

inline const Problem cellNotPlain{"cell-not-plain", "{0} holds text or a container, so it cannot be {1}",
                                  "keep those in a list of their own, and store an index into it"};
inline const Problem gridAxes{"grid-axes", "{0} has {1} axes, but this gives {2}",
                              "write an int for each axis, or one int{1}"};

inline const Problem misplacedParallel{
    "misplaced-parallel", "a 'parallel' loop cannot be in {0}",
    "put it in a system, a view or a handler that is not async, or write 'foreach'"};
inline const Problem parallelSource{
    "parallel-source",
    "a 'parallel' loop goes over a list or a grid of a component or a singleton, not '{0}'",
    "name a field of one of the parameters, or write 'foreach'"};
inline const Problem badBlockSize{"bad-block-size", "a block is 1 to {1} cells along each axis, not {0}"};
inline const Problem forbiddenInStep{"forbidden-in-step", "a step of a 'parallel' loop cannot {0}", "{1}"};
inline const Problem writeOutsideStep{
    "write-outside-step", "a step of a 'parallel' loop cannot change '{0}'",
    "it may change only {1}, and its own locals; to do more, write a plain loop"};

} // namespace tidepool::checker::problem
