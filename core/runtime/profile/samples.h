#pragma once

#include "core/runtime/profile/system_cost.h"
#include "core/schedule/executor.h"

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

namespace tidepool {

/// What the game's thread is busy with, in the order of a profile's rows.
enum class Activity : std::uint8_t {
    Input,
    Ticks,
    KeepingValues,
    Systems,
    Handlers,
    Views,
    Changes,
    Tasks,
    History,
    Sound,
};

constexpr std::string_view nameOf(Activity activity)
{
    switch (activity) {
    case Activity::Input: return "Input";
    case Activity::Ticks: return "Ticks";
    case Activity::KeepingValues: return "Keeping last values";
    case Activity::Systems: return "Systems";
    case Activity::Handlers: return "Handlers";
    case Activity::Views: return "Views";
    case Activity::Changes: return "Structural changes";
    case Activity::Tasks: return "Tasks";
    case Activity::History: return "Keeping history";
    case Activity::Sound: return "Sound";
    }
    return {};
}

struct Interval {
    std::chrono::nanoseconds start{};
    std::chrono::nanoseconds end{};

    std::chrono::nanoseconds length() const { return end - start; }
};

/// A stretch of one activity, counted from the start of its tick or frame.
struct TimedStep {
    Activity activity{};
    /// Indexes Program::views, if the step is one view's.
    std::optional<std::uint32_t> view;
    Interval time;
    /// The part of it that went to the handlers that it set off.
    std::chrono::nanoseconds inHandlers{};
};

/// What ticks and frames have in common.
struct ProfileSample {
    /// Counts the profile's ticks, or its frames, from 0.
    std::uint64_t serial = 0;
    /// Counted from the making of the profile.
    Interval time;
    bool isOptimized = false;
    /// Each begins where the last one ends, so they add up to `time` exactly.
    std::vector<TimedStep> steps;
};

struct TickSample : ProfileSample {
    /// `Time.tick`, which starts again with each match.
    int tick = 0;
    /// The serial of the frame that ran it, if one did.
    std::optional<std::uint64_t> frame;
    std::shared_ptr<const Plan> plan;
    /// In one-thread order, and counted from the start of the tick.
    std::vector<SliceTime> slices;
    /// By SystemId; empty if a fault came before the systems.
    std::vector<SystemCost> systems;
};

struct FrameSample : ProfileSample {
    /// When a window first painted it, counted like `time`; nothing if none has.
    std::optional<Interval> rendering;

    std::chrono::nanoseconds total() const { return time.length() + rendering.value_or(Interval{}).length(); }
};

} // namespace tidepool
