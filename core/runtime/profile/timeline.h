#pragma once

#include "core/runtime/profile/system_runs.h"

#include <string>

// A tick or a frame as lanes of bars, which the editor draws and a trace lists.

namespace tidepool {

struct Program;

struct TimelineBar {
    enum class Kind : std::uint8_t {
        Step,
        Running,
        WaitingForSystem, ///< Nothing more can start until `system` is done.
        WaitingForThread, ///< `system` could run, but no thread has taken it yet.
    };

    Kind kind = Kind::Step;
    /// From the start of the tick or frame.
    Interval time;
    std::string label;
    std::optional<SystemId> system;
    bool isCritical = false;
};

struct TimelineLane {
    std::string name;
    /// In order, and never overlapping.
    std::vector<TimelineBar> bars;
};

/// Its steps, then a lane for each thread.
std::vector<TimelineLane> timelineOf(const TickSample& tick, std::span<const SystemRun> runs,
                                     const Program& program);
/// Its steps, then its rendering if it had any.
std::vector<TimelineLane> timelineOf(const FrameSample& frame, const Program& program);
/// One system's own story: what it waited for, and when it ran.
TimelineLane laneOf(SystemId system, std::span<const SystemRun> runs, const Program& program);

} // namespace tidepool
