#pragma once

#include "tests/bench/workloads/workloads.h"

namespace tidepool {

/// Runs each form through the workload and gives the `count` fastest, fastest first.
/// Throws if one ends with the wrong digest.
std::vector<Contender> fastestForms(const BenchWorkload& workload, const std::vector<Contender>& forms,
                                    std::size_t count);

/// Each one's seconds a tick: the median of whole runs, which they take in turns.
/// Throws if one ends with the wrong digest.
std::vector<double> timeInTurns(const BenchWorkload& workload, const std::vector<Contender>& contenders);

} // namespace tidepool
