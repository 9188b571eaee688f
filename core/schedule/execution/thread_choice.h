#pragma once

#include <array>
#include <chrono>

namespace tidepool {

/// Finds out by trying whether short ticks are faster on threads. No estimate can tell: it depends on how
/// the systems wait for each other, on whose cache has the rows, and on how long a thread takes to wake.
///
/// Now and then two ticks run the other way, and the faster way is kept. Trials get rarer while it wins.
class ThreadChoice {
public:
    /// For the next tick.
    bool usesThreads() const { return m_prefersThreads != isOnTrial(); }
    /// After a tick that ran as `usesThreads` said.
    void learn(std::chrono::nanoseconds tickTime);

private:
    static constexpr int shortestStretch = 8;

    bool isOnTrial() const { return m_ticks >= m_stretch; }

    bool m_prefersThreads = true;
    /// How many ticks run the preferred way before a trial, and how many have run since the last one.
    int m_stretch = shortestStretch;
    int m_ticks = 0;
    /// The last four, oldest first.
    std::array<std::chrono::nanoseconds, 4> m_times{};
};

} // namespace tidepool
