#pragma once

#include "core/runtime/profile/samples.h"

#include <functional>
#include <span>

namespace tidepool {

/// How one system fared in one tick. Times count from the start of the tick.
struct SystemRun {
    /// From the start of the first system until all that this one waits for were done.
    Interval waitForSystems;
    /// The last of those to be done.
    std::optional<SystemId> awaited;
    /// From its first slice to its last. Empty for a system with no entities.
    Interval time;
    /// Its part of the tick's length, each moment being shared among the slices that ran in it.
    std::chrono::nanoseconds share{};
    bool isCritical = false;

    Interval waitForThread() const { return {waitForSystems.end, time.start}; }
};

/// By SystemId.
std::vector<SystemRun> systemRunsOf(const TickSample& tick);

/// A stretch of a tick in which no slice starts, ends or becomes ready.
struct Moment {
    Interval time;
    /// For each thread, the slice that it runs, or null.
    std::span<const SliceTime* const> running;
    /// The first system with a slice that could run, but has no thread yet.
    std::optional<SystemId> queued;
};

/// The threads that took part, and any with a lower number.
unsigned threadCountOf(const TickSample& tick);
/// In order, from the start of the first slice to the end of the last.
void forEachMoment(const TickSample& tick, std::span<const SystemRun> runs,
                   const std::function<void(const Moment&)>& visit);

} // namespace tidepool
