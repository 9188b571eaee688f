#pragma once

#include "core/jit/vector_obstacle.h"

#include <chrono>
#include <cstddef>
#include <vector>

namespace tidepool {

struct SystemCost {
    /// What all threads together spent in it.
    std::chrono::nanoseconds time{};
    /// The entities that it runs for; 0 for a system that runs once.
    std::size_t entities = 0;
    /// The rows that it goes over to find them: more, where a sparse component or a scene excludes some.
    std::size_t rowsScanned = 0;
    /// Never so in unoptimised code.
    bool isVectorized = false;
    /// Why not, if not. Its place is in the sources of the code that ran.
    VectorObstacle vectorObstacle;
};

/// What a game's systems have cost of late.
struct RecentCosts {
    /// In tick order, so by SystemId; empty without a match. Times are smoothed over some 16 ticks,
    /// and counts are those of the last one.
    std::vector<SystemCost> systems;
    /// False until a tick has been profiled. The counts are there all the same.
    bool hasTimes = false;
    /// Of the code that was timed. Times of the two kinds of code are never mixed.
    bool isOptimized = false;
};

} // namespace tidepool
