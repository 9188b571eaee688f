#pragma once

#include "core/base/diagnostic.h"

/// `async` and `await`.
namespace tidepool::checker::problem {

inline const Problem awaitOutsideAsync{"await-outside-async", "only 'async' code can await", "{0}"};
inline const Problem notAwaitable{"not-awaitable", "'{0}' cannot be awaited",
                                  "await a call of an 'async' function, or of Wait.Ticks, Wait.Frames or "
                                  "Wait.Seconds"};
inline const Problem taskCannotTake{"task-cannot-take", "'async' code cannot take '{0}': {1}", "{2}"};
inline const Problem asyncHearsMatch{"async-hears-match",
                                     "a local handler of an event of the match cannot be 'async'",
                                     "move the waiting into an 'async' function, and call that"};

} // namespace tidepool::checker::problem
