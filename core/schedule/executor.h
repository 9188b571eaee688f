#pragma once

#include "core/schedule/workload.h"

#include <chrono>
#include <memory>
#include <optional>

namespace tidepool {

/// How a tick is spread over threads. No setting changes a result.
struct Threading {
    /// Threads that may run systems, the calling one included; 0 for one on each core.
    unsigned threads = 0;
    /// A tick that is expected to take less stays on the calling thread. So does a somewhat longer one, if
    /// that proves faster.
    std::chrono::nanoseconds smallTick = std::chrono::microseconds(60);
    /// A system is not cut into slices that are expected to take less.
    std::chrono::nanoseconds smallSlice = std::chrono::microseconds(25);

    /// Spreads even the smallest work, which is slow but lets small tests meet real concurrency.
    static Threading eager(unsigned threads) { return {threads, {}, {}}; }
};

/// Where an abandoned tick ended: the slice that one thread would have been the first to fail in.
///
/// All that comes before it in one-thread order has run and finished. What comes after may have run
/// in part or in whole, so its logs and records are to be dropped.
struct FailedSlice {
    SystemId system;
    std::uint32_t index;
};

/// When and where one slice ran, counted from the start of its tick.
struct SliceTime {
    SystemId system;
    unsigned thread;
    std::chrono::nanoseconds start;
    std::chrono::nanoseconds end;
};

/// Runs the systems of a plan on a pool of threads, with no barriers: each starts as soon as those
/// it waits for are done. It measures what they cost, and splits them accordingly in later ticks.
///
/// Threads start when first needed. A small tick wakes none of them and allocates nothing.
class Executor {
public:
    explicit Executor(const std::shared_ptr<const Plan>& plan, Threading threading = {});
    ~Executor();

    /// Between ticks only. Forgets what was measured.
    void setPlan(const std::shared_ptr<const Plan>& plan);

    /// Runs one tick, and returns when no thread is left in it. Gives nothing if all went well.
    std::optional<FailedSlice> run(Workload& workload);

    /// Runs one system on the calling thread. Doing so for each in turn makes a tick too.
    std::optional<FailedSlice> runOne(Workload& workload, SystemId system);

    /// From any thread: sets the stop flag of every slice, running or to come, until `resume`.
    void stop();
    void resume();

    /// The time that all threads together spent in a system during the last tick.
    std::chrono::nanoseconds timeOf(SystemId system) const;
    /// The slices that ran in the last tick, in one-thread order. Valid until the next call.
    const std::vector<SliceTime>& timeline();

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

} // namespace tidepool
