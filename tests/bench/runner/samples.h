#pragma once

#include <algorithm>
#include <chrono>
#include <numeric>
#include <vector>

namespace tidepool {

/// How long something took, several times over.
class Samples {
public:
    template <class Function>
    void take(Function timed)
    {
        const auto start = std::chrono::steady_clock::now();
        timed();
        const double seconds =
            std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
        m_seconds.insert(std::ranges::upper_bound(m_seconds, seconds), seconds);
    }

    std::size_t count() const { return m_seconds.size(); }
    double medianSeconds() const { return m_seconds[count() / 2]; }
    double meanSeconds() const
    {
        return std::reduce(m_seconds.begin(), m_seconds.end()) / static_cast<double>(count());
    }
    double longestSeconds() const { return m_seconds.back(); }

private:
    /// Sorted.
    std::vector<double> m_seconds;
};

} // namespace tidepool
