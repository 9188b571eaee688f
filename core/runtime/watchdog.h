#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <functional>
#include <thread>

namespace tidepool {

/// Notices, from a thread of its own, when one piece of work goes on for too long.
///
/// Marking the work costs two stores, so even the shortest tick can afford it.
class Watchdog {
public:
    /// Marks one piece of work for as long as it lives. Pieces do not nest.
    class Watch {
    public:
        /// The watchdog may be null.
        explicit Watch(Watchdog* watchdog) : m_watchdog(watchdog) { beat(); }
        ~Watch() { beat(); }
        Watch(const Watch&) = delete;
        Watch& operator=(const Watch&) = delete;

    private:
        void beat()
        {
            if (m_watchdog) {
                std::atomic<std::uint64_t>& beats = m_watchdog->m_beats;
                beats.store(beats.load(std::memory_order_relaxed) + 1, std::memory_order_relaxed);
            }
        }

        Watchdog* m_watchdog;
    };

    /// Calls `onOverrun` on its own thread, once for each piece of work that outlasts `limit`.
    Watchdog(std::chrono::milliseconds limit, std::function<void()> onOverrun);

private:
    /// Odd while work goes on.
    std::atomic<std::uint64_t> m_beats = 0;
    std::jthread m_thread;
};

} // namespace tidepool
