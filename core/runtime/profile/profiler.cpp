#include "core/runtime/profile/profiler.h"

#include <algorithm>

namespace tidepool {
namespace {

/// Reading the clock costs about as much as a short handler, so of a flood only some runs are timed.
constexpr std::uint32_t handlerRunsAllTimed = 128;
/// Prime, so that handlers that take turns are all met.
constexpr std::uint32_t handlerRunsPerTimedOne = 31;
constexpr int ticksSmoothedOver = 16;

} // namespace

Profiler::HandlerRun::HandlerRun(Profiler& profiler) : m_profiler(profiler)
{
    if (!profiler.m_open)
        return;
    const std::uint32_t run = ++profiler.m_handlerRunsInStep;
    if (run <= handlerRunsAllTimed)
        m_weight = 1;
    else if ((run - handlerRunsAllTimed) % handlerRunsPerTimedOne == 0)
        m_weight = handlerRunsPerTimedOne;
    if (m_weight > 0)
        m_start = profiler.m_profile->now();
}

Profiler::HandlerRun::~HandlerRun()
{
    if (m_weight > 0)
        m_profiler.m_open->steps.back().inHandlers += (m_profiler.m_profile->now() - m_start) * m_weight;
}

void Profiler::beginFrame()
{
    if (!m_profile)
        return;
    m_frame.rendering.reset();
    open(m_frame);
}

void Profiler::endFrame()
{
    if (m_open != &m_frame)
        return;
    close(m_frame);
    m_profile->add(m_frame);
    m_open = nullptr;
}

void Profiler::beginTick(int tick)
{
    if (!m_profile)
        return;
    enter(Activity::Ticks);
    m_tick.tick = tick;
    m_tick.frame = m_open == &m_frame ? std::optional(m_profile->nextFrame()) : std::nullopt;
    m_tick.plan.reset();
    m_tick.slices.clear();
    m_tick.systems.clear();
    open(m_tick);
}

void Profiler::endTick()
{
    if (m_open != &m_tick)
        return;
    close(m_tick);
    smooth();
    m_open = m_tick.frame ? &m_frame : nullptr;
    m_profile->add(m_tick);
}

void Profiler::enter(Activity activity, std::optional<std::uint32_t> view)
{
    if (!m_open || (m_open->steps.back().activity == activity && m_open->steps.back().view == view))
        return;
    endStep(*m_open, m_profile->now());
    const std::chrono::nanoseconds start = m_open->steps.back().time.end;
    m_open->steps.push_back({activity, view, {start, start}});
}

void Profiler::open(ProfileSample& sample)
{
    sample.isOptimized = m_isOptimized;
    sample.steps.assign(1, {Activity::Input});
    sample.time.start = m_profile->now();
    m_open = &sample;
}

void Profiler::close(ProfileSample& sample)
{
    sample.time.end = m_profile->now();
    endStep(sample, sample.time.end);
}

void Profiler::endStep(ProfileSample& sample, std::chrono::nanoseconds now)
{
    TimedStep& step = sample.steps.back();
    step.time.end = now - sample.time.start;
    step.inHandlers = std::min(step.inHandlers, step.time.length());
    m_handlerRunsInStep = 0;
}

void Profiler::smooth()
{
    if (!m_tick.plan)
        return;
    if (m_recent.isOptimized != m_tick.isOptimized)
        m_ticksSmoothed = 0;
    m_ticksSmoothed = std::min(m_ticksSmoothed + 1, ticksSmoothedOver);
    m_recent.hasTimes = true;
    m_recent.isOptimized = m_tick.isOptimized;
    m_recent.systems.resize(m_tick.systems.size());
    for (std::size_t index = 0; index < m_tick.systems.size(); ++index) {
        SystemCost& recent = m_recent.systems[index];
        const std::chrono::nanoseconds before = recent.time;
        recent = m_tick.systems[index];
        recent.time = before + (recent.time - before) / m_ticksSmoothed;
    }
}

} // namespace tidepool
