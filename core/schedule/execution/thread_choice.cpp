#include "core/schedule/execution/thread_choice.h"

#include <algorithm>

namespace tidepool {
namespace {

/// The first warms the caches and wakes the threads.
constexpr int ticksOnTrial = 2;
constexpr int stretchGrowth = 8;
constexpr int longestStretch = 512;
/// Threads also cost what is not timed here: changes are then applied to rows in another core's cache.
constexpr double leastThreadGain = 1.1;

} // namespace

void ThreadChoice::learn(std::chrono::nanoseconds tickTime)
{
    m_times = {m_times[1], m_times[2], m_times[3], tickTime};
    if (++m_ticks < m_stretch + ticksOnTrial)
        return;

    const auto preferred = std::min(m_times[0], m_times[1]);
    const auto tried = std::min(m_times[2], m_times[3]);
    const bool threadsWin =
        m_prefersThreads ? preferred * leastThreadGain < tried : tried * leastThreadGain < preferred;
    m_stretch = threadsWin == m_prefersThreads ? std::min(m_stretch * stretchGrowth, longestStretch)
                                               : shortestStretch;
    m_prefersThreads = threadsWin;
    m_ticks = 0;
}

} // namespace tidepool
