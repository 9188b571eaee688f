#pragma once

#include "core/schedule/executor.h"

#include <array>

namespace tidepool {

/// One system's rows in the current tick, cut into slices by what they cost in earlier ticks.
/// Its buffers are reused, so a steady game allocates nothing here.
class SlicedSystem {
public:
    using Clock = std::chrono::steady_clock;

    SlicedSystem(SystemId id, const SystemDescription& description);

    /// Learns from the last tick, then asks the workload for this tick's rows.
    void prepare(Workload& workload, const Threading& threading);
    std::uint32_t sliceCount() const { return static_cast<std::uint32_t>(m_slices.size()); }
    std::chrono::nanoseconds expectedTime() const;

    /// Different slices may run at once.
    bool run(Workload& workload, std::uint32_t index, unsigned thread, const std::atomic<bool>& stop);

    std::chrono::nanoseconds measuredTime() const;
    void addToTimeline(Clock::time_point tickStart, std::vector<SliceTime>& timeline) const;

private:
    struct Part {
        /// Indexes m_ranges.
        std::size_t firstRange = 0;
        std::size_t rangeCount = 0;

        bool hasRun = false;
        unsigned thread = 0;
        Clock::time_point start;
        Clock::time_point end;
    };

    void learn();
    std::size_t wantedSliceCount(const Threading& threading) const;
    void takeWhole(std::span<const std::uint32_t> chunkSizes);
    void cut(std::span<const std::uint32_t> chunkSizes, std::size_t rowsPerSlice);

    SystemId m_id;
    bool m_isPerEntity;
    bool m_canSplit;

    std::size_t m_rowCount = 0;
    std::vector<RowRange> m_ranges;
    std::vector<Part> m_slices;
    /// In the last two ticks. The lower one counts, since a thread may lose its core at any time.
    std::array<double, 2> m_nanosecondsPerRow{};
    bool m_isMeasured = false;
};

} // namespace tidepool
