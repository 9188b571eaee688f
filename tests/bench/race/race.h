#pragma once

#include "tests/bench/workloads/workloads.h"

#include <span>

// Each prints its figures, and throws if what it timed went wrong.

namespace tidepool {

/// A table of the time of a tick in EnTT, in a plain loop, and in Tide on one thread and on two.
void raceWorkloads(std::span<const BenchWorkload> workloads);

/// What a tick costs for each system and archetype, where both are many and small.
void timeOverhead();

/// Time and memory for 1,000,000 particles and for 10,000,000, beside the plain loop's.
void timeGrowth();

} // namespace tidepool
