#pragma once

#include "core/schedule/execution/sliced_system.h"

#include <queue>

#include <limits>

namespace tidepool {

/// One thing for a thread to do: a slice of a system, or its finish. Jobs compare in one-thread order.
struct Job {
    static constexpr std::uint32_t finish = std::numeric_limits<std::uint32_t>::max();

    SystemId system;
    std::uint32_t slice;
    auto operator<=>(const Job&) const = default;
};

/// Knows which jobs of a tick may start. It knows nothing of threads: its user holds a lock.
class TickProgress {
public:
    TickProgress() = default;
    explicit TickProgress(const Plan& plan);

    void begin(std::span<const SlicedSystem> systems);

    bool hasJob() const;
    /// Of those that may start.
    Job earliest() const { return m_ready.top(); }
    /// A job of the same system as `earliest`: the first that is left in one of so many equal shares of its
    /// slices, or else the earliest itself.
    Job take(std::size_t share, std::size_t shareCount);
    void complete(Job job);
    /// Earlier jobs go on, since one of them may fail too. Later ones never start.
    void fail(Job job);

    bool isOver() const { return m_running == 0 && !hasJob(); }
    /// The earliest so far.
    std::optional<Job> failure() const { return m_failure; }

private:
    struct Node {
        std::vector<SystemId> waiters;
        std::uint32_t waitCount = 0;
        /// Spawning systems finish in a chain.
        std::optional<SystemId> nextSpawner;
        bool followsSpawner = false;

        /// For each slice.
        std::vector<bool> isTaken;
        /// How many events are missing before it can start, and before it can finish.
        std::uint32_t untilStart = 0;
        std::uint32_t untilFinish = 0;
    };

    std::optional<Job> firstLeft(SystemId system, std::size_t begin, std::size_t end) const;
    void start(SystemId system);
    void approachFinish(SystemId system);

    std::vector<Node> m_nodes;
    /// Of a system's slices, only the first that is not taken.
    std::priority_queue<Job, std::vector<Job>, std::greater<>> m_ready;
    std::size_t m_running = 0;
    std::optional<Job> m_failure;
};

} // namespace tidepool
