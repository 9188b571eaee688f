#pragma once

#include "core/runtime/profile/sample_ring.h"
#include "core/runtime/profile/samples.h"

#include <mutex>

namespace tidepool {

struct Program;

/// A tick or a frame, as a chart needs it.
struct SampleSummary {
    std::uint64_t serial = 0;
    /// The tick, or the frame counted from 1.
    std::int64_t number = 0;
    std::chrono::nanoseconds time{};
    bool isOptimized = false;
};

/// Where the time of one game's recent ticks and frames went. A game writes to it only if it is
/// given one (GameOptions::profile), and runs to the same results either way.
///
/// Any thread may use it: its lock is held only to swap or copy samples. Once it is full, adding
/// allocates nothing.
class Profile {
public:
    using Clock = std::chrono::steady_clock;

    struct Samples {
        std::vector<TickSample> ticks;
        std::vector<FrameSample> frames;
    };

    /// Keeps that many ticks, and enough frames for a display four times as fast.
    Profile(std::shared_ptr<const Program> program, std::size_t ticksKept);

    const Program& program() const { return *m_program; }
    /// The clock of all samples.
    std::chrono::nanoseconds now() const { return Clock::now() - m_epoch; }
    /// What a tick may take if the match is to keep its pace.
    std::chrono::nanoseconds tickBudget() const;

    // Both give the sample its serial, and leave an old one in its place.

    void add(TickSample& tick);
    void add(FrameSample& frame);
    /// Counts only the first time for a frame.
    void addRendering(std::uint64_t frame, Interval time);
    /// The serial that the next frame will get.
    std::uint64_t nextFrame() const;

    // Oldest first.
    std::vector<SampleSummary> ticks() const;
    std::vector<SampleSummary> frames() const;
    Samples samples() const;

    // Nothing if it is no longer kept.
    std::optional<TickSample> tick(std::uint64_t serial) const;
    std::optional<FrameSample> frame(std::uint64_t serial) const;

private:
    std::shared_ptr<const Program> m_program;
    Clock::time_point m_epoch = Clock::now();

    mutable std::mutex m_mutex;
    SampleRing<TickSample> m_ticks;
    SampleRing<FrameSample> m_frames;
};

} // namespace tidepool
