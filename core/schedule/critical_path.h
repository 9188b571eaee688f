#pragma once

#include "core/schedule/plan.h"

#include <chrono>

namespace tidepool {

/// The chain of waits that takes longest. No tick is shorter, however many threads are free.
struct CriticalPath {
    /// In tick order; each waits for the one before it. Empty only for an empty plan.
    std::vector<SystemId> systems;
    std::chrono::nanoseconds length{};

    bool contains(SystemId system) const;
    bool contains(WaitBetween wait) const;
};

/// `times` says how long each system takes from its start to its end, in tick order. The path is
/// found as if the waits in `ignored`, which is sorted, were not there.
CriticalPath findCriticalPath(const Plan& plan, std::span<const std::chrono::nanoseconds> times,
                              std::span<const WaitBetween> ignored = {});

/// How long a system is expected to take from start to end, given the `work` of all threads in it.
std::chrono::nanoseconds expectedDuration(const SystemDescription& system, std::chrono::nanoseconds work,
                                          unsigned threads);

} // namespace tidepool
