#pragma once

#include "core/runtime/profile/profile.h"
#include "core/runtime/profile/system_runs.h"

#include <QString>

namespace tidepool {

/// A copy of the tick or frame that the profiler shows, which outlasts its place in the profile.
struct Examined {
    /// Nothing if a frame is shown by itself.
    std::optional<TickSample> tick;
    std::vector<SystemRun> runs;
    /// The one that ran the tick, if there is one.
    std::optional<FrameSample> frame;

    // Both are empty if the profile no longer has it.
    static Examined ofTick(const Profile& profile, std::uint64_t serial);
    static Examined ofFrame(const Profile& profile, std::uint64_t serial);

    /// Null if it is empty.
    const ProfileSample* sample() const;
    /// `Tick 12: 1.20 ms, unoptimised`
    QString title() const;
};

} // namespace tidepool
