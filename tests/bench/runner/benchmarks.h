#pragma once

#include "tests/bench/workloads/workloads.h"

// Each prints its figures, and throws if what it timed went wrong.

namespace tidepool {

/// The time of a tick in Tide, on one thread and on two, beside the workload's baselines.
void raceContenders(const BenchWorkload& workload);

/// From starting the program to having the first frame of a small game on disk.
void timeLaunch();

/// Planning many systems, and writing their report.
void timePlanning();

} // namespace tidepool
