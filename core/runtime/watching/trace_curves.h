#pragma once

#include "core/runtime/history/trace.h"

#include <limits>

namespace tidepool {

/// A trace as up to four rows of numbers, summed up so that an hour of it plots as fast as a second.
///
/// A number gives one curve, a vector or a small record one for each field, and a container its count.
/// Anything else gives a pulse at each change.
class TraceCurves {
public:
    static constexpr int mostCurves = 4;
    /// A stretch that begins and ends at a multiple of this is the quickest to ask about.
    static constexpr int blockSize = 16;

    struct Extent {
        float low = std::numeric_limits<float>::infinity();
        float high = -std::numeric_limits<float>::infinity();

        bool isEmpty() const { return low > high; }
        void include(const Extent& other) { *this = {std::min(low, other.low), std::max(high, other.high)}; }
    };

    /// Takes in a newer copy of the trace, at the cost of what differs from the last.
    void follow(const Trace& trace);

    int count() const { return m_count; }
    /// Whether the values jump, as those of a bool or an int do.
    bool isStepped() const { return m_isStepped; }
    /// Over the tick counts from `from` and before `to`. It leaves out what is not known or not finite.
    Extent extent(int curve, int from, int to) const;

private:
    struct Curve {
        /// NaN where there is none.
        std::array<float, Trace::pageSize> samples;
        std::array<Extent, Trace::pageSize / blockSize> blocks;
    };
    using Page = std::vector<Curve>;

    Page summarize(const Trace& trace, int start);

    Trace m_seen{{}};
    std::vector<Page> m_pages;
    int m_count = 0;
    bool m_isStepped = false;
};

} // namespace tidepool
