#pragma once

#include "core/schedule/execution/tick_progress.h"

#include <condition_variable>
#include <mutex>
#include <thread>

namespace tidepool {

/// The threads that work through a tick's jobs, with the calling thread as number 0.
/// The others start with the first tick that is run here.
class ThreadPool {
public:
    explicit ThreadPool(unsigned threadCount);
    ~ThreadPool();

    /// Returns once `progress` is over.
    void run(TickProgress& progress, std::span<SlicedSystem> systems, Workload& workload);

    const std::atomic<bool>& stopFlag(unsigned thread) const { return m_lanes[thread].stop; }
    /// From any thread.
    void setStopped(bool isStopped);

private:
    using Lock = std::unique_lock<std::mutex>;

    /// Aligned to a cache line, since running code polls its flag.
    struct alignas(64) Lane {
        std::atomic<bool> stop = false;
        std::optional<Job> job;
    };

    struct Tick {
        TickProgress& progress;
        std::span<SlicedSystem> systems;
        Workload& workload;
    };

    void serve(unsigned thread);
    Job takeJob(unsigned thread);
    void runNextJob(unsigned thread, Lock& lock);
    void stopJobsAfter(Job failed);
    void announce();
    void awaitNews(Lock& lock);

    std::mutex m_mutex;
    std::condition_variable m_wake;
    /// Counts announcements, for threads that have not gone to sleep yet.
    std::atomic<std::uint32_t> m_news = 0;

    const Tick* m_tick = nullptr;
    bool m_isStopped = false;
    bool m_isClosing = false;
    std::vector<Lane> m_lanes;
    /// Last, so that they are joined before the rest goes.
    std::vector<std::jthread> m_threads;
};

} // namespace tidepool
