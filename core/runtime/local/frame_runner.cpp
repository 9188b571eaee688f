#include "core/runtime/local/frame_runner.h"

#include "core/runtime/draw/canvas.h"
#include "core/runtime/gui/gui.h"
#include "core/runtime/sound/soundscape.h"

#include <utility>

namespace tidepool {
namespace {

std::optional<std::size_t> commandsKeptIn(FrameMode mode)
{
    switch (mode) {
    case FrameMode::Paused: return 4 * SessionRequests::commandsPerTick;
    case FrameMode::Preview: return 0;
    case FrameMode::Playing: break;
    }
    return std::nullopt;
}

} // namespace

void FrameRunner::continueFrom(FrameRunner& old)
{
    m_events = std::move(old.m_events);
    m_steps = old.m_steps;
    m_lastMode = old.m_lastMode;
}

void FrameRunner::run(float dt, WindowSize size, FrameMode mode, Watchdog* watchdog)
{
    if (!m_host.fault()) {
        // The frames of a game that stands still would push those of interest out of the profile.
        if (mode == FrameMode::Playing || m_steps > 0)
            m_host.profiler().beginFrame();
        begin(dt, size, mode);
        runTicks(takeDueTicks(dt, mode), watchdog);
        const Watchdog::Watch watch(watchdog);
        runLocalCode(dt, mode);
        m_host.profiler().endFrame();
    }
    m_events.clear();
}

void FrameRunner::begin(float dt, WindowSize size, FrameMode mode)
{
    if (mode == FrameMode::Preview)
        m_events.clear();
    // What was pushed during a pause must not all reach the first tick after it.
    if (std::exchange(m_lastMode, mode) != FrameMode::Playing && mode == FrameMode::Playing)
        m_input.dropSample();
    const Context& context = m_local.context();
    const InputClaims unclaimed;
    m_input.beginFrame(m_events, context.gui ? context.gui->claims() : unclaimed, size.height);
    context.canvas->begin({size.width, size.height}, m_pool.take());

    m_local.beginFrame(dt * m_speed);
    m_local.requests().dropCommandsBeyond(commandsKeptIn(mode));
    // Before the ticks, so that they keep what the views will blend.
    m_session.views();
}

int FrameRunner::takeDueTicks(float dt, FrameMode mode)
{
    const int steps = m_session.playhead().isSeeking() ? 0 : std::exchange(m_steps, 0);
    if (mode == FrameMode::Playing)
        return m_session.clock().advance(dt, m_speed);
    m_session.clock().hold();
    return mode == FrameMode::Paused ? steps : 0;
}

void FrameRunner::runTicks(int count, Watchdog* watchdog)
{
    // A speed that the machine cannot keep up with must not starve the window of pictures.
    constexpr std::chrono::milliseconds longestRush{50};
    const auto start = std::chrono::steady_clock::now();
    for (int done = 0; done < count; ++done) {
        if (m_speed > 1 && done >= TickClock::mostTicksPerFrame &&
            std::chrono::steady_clock::now() - start > longestRush)
            return;
        const Watchdog::Watch watch(watchdog);
        m_session.advance(Session::Stride::Tick, true);
        if (!m_session.playhead().pauseReason().empty())
            return m_session.clock().hold();
    }
}

void FrameRunner::runLocalCode(float dt, FrameMode mode)
{
    m_host.beginStep();
    Profiler& profiler = m_host.profiler();
    profiler.enter(Activity::Handlers);
    if (!m_session.deliverEvents())
        return;
    profiler.enter(Activity::Views);
    const Context& context = m_local.context();
    if (context.gui)
        context.gui->beginFrame({.canvas = *context.canvas,
                                 .dt = dt,
                                 .events = m_events,
                                 .matchReadsDevices = m_session.matchReadsDevices(),
                                 .isInert = mode == FrameMode::Preview});
    const bool isDrawn = m_session.views().run(m_session.clock().progress(), mode == FrameMode::Preview);
    profiler.enter(Activity::Views);
    if (context.gui)
        context.gui->endFrame();
    if (!isDrawn)
        return;
    m_picture = m_pool.share(context.canvas->finish());

    if (mode == FrameMode::Preview)
        m_local.settle();
    else
        m_session.settle();
    if (context.soundscape) {
        profiler.enter(Activity::Sound);
        context.soundscape->finishFrame(m_local.worlds());
    }
}

} // namespace tidepool
