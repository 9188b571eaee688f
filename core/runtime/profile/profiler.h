#pragma once

#include "core/runtime/profile/profile.h"

namespace tidepool {

/// Times a game's ticks and frames, on the thread that drives it. Without a profile to write to it
/// does nothing, and reads no clock.
///
/// Time is told apart as on a lap timer: each `enter` ends the step before it, so none goes missing.
/// A new row takes an Activity, and one `enter` where that work begins.
class Profiler {
public:
    /// Times one run of a handler, for as long as it lives.
    class HandlerRun {
    public:
        explicit HandlerRun(Profiler& profiler);
        HandlerRun(const HandlerRun&) = delete;
        HandlerRun& operator=(const HandlerRun&) = delete;
        ~HandlerRun();

    private:
        Profiler& m_profiler;
        /// How many runs this one stands for.
        std::uint32_t m_weight = 0;
        std::chrono::nanoseconds m_start{};
    };

    /// `profile` may be null.
    explicit Profiler(std::shared_ptr<Profile> profile) : m_profile(std::move(profile)) {}

    /// Says what kind of code runs from now on.
    void setOptimized(bool isOptimized) { m_isOptimized = isOptimized; }

    // Both begin with the step Activity::Input. A tick within a frame is a step of that frame.

    void beginFrame();
    void endFrame();
    void beginTick(int tick);
    void endTick();

    /// Does nothing outside ticks and frames.
    void enter(Activity activity, std::optional<std::uint32_t> view = {});

    /// The tick that is being timed, or null.
    TickSample* tick() { return m_open == &m_tick ? &m_tick : nullptr; }
    const RecentCosts& recentCosts() const { return m_recent; }

private:
    void open(ProfileSample& sample);
    void close(ProfileSample& sample);
    void endStep(ProfileSample& sample, std::chrono::nanoseconds now);
    void smooth();

    std::shared_ptr<Profile> m_profile;
    bool m_isOptimized = false;
    TickSample m_tick;
    FrameSample m_frame;
    /// Takes the steps: the tick, else the frame, else null.
    ProfileSample* m_open = nullptr;
    std::uint32_t m_handlerRunsInStep = 0;

    RecentCosts m_recent;
    int m_ticksSmoothed = 0;
};

} // namespace tidepool
