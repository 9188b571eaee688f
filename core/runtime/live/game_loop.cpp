#include "core/runtime/live/game_loop.h"

#include "core/runtime/history/playhead.h"
#include "core/runtime/inspection/survey.h"
#include "core/runtime/profile/profile.h"
#include "core/runtime/sound/mixer.h"

#include <numeric>
#include <utility>

namespace tidepool {
namespace {

/// Keeps a consumer that waits for no display from spinning two cores.
constexpr std::chrono::milliseconds shortestFrame{4};
/// Keeps the match on time behind a window that is hidden and takes no frames.
constexpr std::chrono::milliseconds longestWaitForConsumer{100};
/// Widgets are laid out and hit by their places in the frame before, so one frame does not settle them.
constexpr int framesToSettle = 3;
/// Work that takes longer shows how far it has got.
constexpr std::chrono::milliseconds longestSilence{120};
/// Short enough to fit between two frames.
constexpr std::chrono::milliseconds sliceOfTracing{3};

/// A reload may come between a question and its report, while the answer holds values of the old program.
struct ReplyWithProgram {
    std::shared_ptr<const Program> program;
    Reply reply;

    void operator()() const { reply(); }
};

} // namespace

GameLoop::GameLoop(Mailbox& mailbox, GameThread::Options options)
    : m_mailbox(mailbox), m_options(std::move(options))
{}

void GameLoop::run()
{
    while (true) {
        const Mailbox::Delivery delivery = m_mailbox.wait(alarm());
        if (delivery.isClosed)
            return;
        for (const Mailbox::Message& message : delivery.messages) {
            message(*this);
            ++m_messageCount;
            pauseIfHalted();
        }
        work();
        if (!delivery.isAlarmDue)
            continue;
        if (wantsFrame())
            makeFrame();
        // The match that a fault has spoiled is never reported, unless there is no way back from it.
        if (isAlive() && game()->playhead().isSpoiled())
            continue;
        m_owesReport = false;
        m_lastReport = Clock::now();
        m_mailbox.publish(report(), m_log);
    }
}

void GameLoop::launch(std::uint64_t run, const GameThread::Launch& launch, FrameMode mode)
{
    m_replies.clear();
    m_slot.clear();
    m_run = run;
    m_mode = mode;
    m_error.clear();
    m_halt = {};
    m_reload = {};
    m_log = {};
    m_profiledFrame.reset();
    m_picture = std::make_shared<const DrawList>();
    try {
        if (launch.program && m_mailbox.isWanted(run))
            m_slot.start(run, launch, mode == FrameMode::Preview, m_size);
    } catch (const std::exception& error) {
        m_error = error.what();
    }
    m_lastFrameStart = Clock::now();
    redraw();
}

void GameLoop::reload(const std::shared_ptr<const Program>& program, const std::shared_ptr<Profile>& profile)
{
    if (!game())
        return;
    try {
        const auto changes = std::make_shared<const ReloadChanges>(m_slot.reload(program, profile, m_size));
        m_reload = {m_reload.serial + 1, !changes->restartCause.empty(), changes};
        m_halt = {};
        m_profiledFrame.reset();
    } catch (const std::exception& error) {
        m_log.add({.text = std::string("The old code runs on: ") + error.what()});
    }
    m_lastFrameStart = Clock::now();
    redraw();
}

void GameLoop::setPaused(bool isPaused)
{
    if (m_mode == FrameMode::Preview)
        return;
    if (m_mode == FrameMode::Paused && !isPaused) {
        m_halt = {};
        // The time spent paused is no part of the next frame.
        m_lastFrameStart = Clock::now();
    }
    m_mode = isPaused ? FrameMode::Paused : FrameMode::Playing;
    redraw();
}

void GameLoop::step()
{
    setPaused(true);
    m_halt = {};
    if (game() && m_mode == FrameMode::Paused)
        game()->step();
}

void GameLoop::seek(int tickCount)
{
    setPaused(true);
    m_halt = {};
    if (isAlive())
        game()->playhead().seek(tickCount);
}

void GameLoop::resize(WindowSize size)
{
    if (std::exchange(m_size, size) != size)
        redraw();
}

void GameLoop::input(const InputEvent& event)
{
    if (!isAlive() || m_mode == FrameMode::Preview)
        return;
    game()->input(event);
    redraw();
}

void GameLoop::apply(const Program& program, const LiveEdit& edit)
{
    if (&program == m_slot.program().get())
        game()->apply(edit);
    redraw();
}

void GameLoop::inspect(std::optional<EntityRef> entity)
{
    m_inspected = entity;
    oweReport();
}

void GameLoop::inspectOthers(std::vector<EntityRef> entities)
{
    m_inspectedOthers = std::move(entities);
    oweReport();
}

void GameLoop::lookThrough(std::optional<Camera> camera)
{
    if (std::exchange(m_camera, camera) != camera)
        redraw();
}

void GameLoop::setSurveys(bool surveys)
{
    m_surveys = surveys;
    oweReport();
}

void GameLoop::ask(const std::function<Reply(Game&)>& question)
{
    if (!game())
        return;
    try {
        if (Reply reply = question(*game()))
            m_replies.emplace_back(ReplyWithProgram{m_slot.program(), std::move(reply)});
    } catch (const std::exception& error) {
        m_log.add({.text = error.what()});
    }
    oweReport();
}

void GameLoop::change(const std::function<Reply(Game&)>& action)
{
    ask(action);
    redraw();
}

void GameLoop::redraw()
{
    m_framesOwed = framesToSettle;
    oweReport();
}

void GameLoop::pauseIfHalted()
{
    if (!game())
        return;
    Playhead& playhead = game()->playhead();
    Halt halt{game()->fault(), !playhead.isSpoiled() && game()->fault(),
              std::exchange(playhead.pauseReason(), {})};
    if (halt.fault ? game()->recover() : !halt.reason.empty()) {
        // Recovering forgets an interruption too, which may have been meant to end the run.
        m_mailbox.setRunning(game(), m_run);
        m_halt = std::move(halt);
        setPaused(true);
    }
    if (Mixer* mixer = m_slot.mixer())
        mixer->setPaused(!isAlive() || m_mode != FrameMode::Playing);
}

void GameLoop::work()
{
    if (!game() || !game()->hasWork())
        return;
    m_slot.updateCode();
    if (game()->playhead().isSeeking()) {
        game()->seek(*game()->playhead().goal(), longestSilence);
        m_slot.optimizeInBackground();
        m_lastFrameStart = Clock::now() - shortestFrame;
        redraw();
    } else {
        game()->work(sliceOfTracing);
        if (!game()->hasWork() || Clock::now() - m_lastReport > longestSilence)
            oweReport();
    }
    pauseIfHalted();
}

bool GameLoop::wantsFrame() const
{
    return isAlive() && !m_halt.stopsFrames && !game()->playhead().isSpoiled() &&
           (m_mode == FrameMode::Playing || m_framesOwed > 0);
}

Mailbox::Alarm GameLoop::alarm() const
{
    const bool isBusy = game() && game()->hasWork();
    if (!wantsFrame() && !m_owesReport)
        return {.isBusy = isBusy};
    return {m_lastFrameStart + shortestFrame, m_lastFrameStart + longestWaitForConsumer, isBusy};
}

void GameLoop::makeFrame()
{
    m_slot.updateCode();
    game()->lookThrough(m_camera ? &*m_camera : nullptr);
    game()->setSpeed(m_speed);

    const std::shared_ptr<Profile>& profile = m_slot.profile();
    const std::uint64_t serial = profile ? profile->nextFrame() : 0;
    const Clock::time_point start = Clock::now();
    const std::chrono::duration<float> passed = start - std::exchange(m_lastFrameStart, start);
    m_picture = game()->frame(m_mode == FrameMode::Playing ? passed.count() : 0, m_size, m_mode);
    m_lastFrameTime = Clock::now() - start;
    m_profiledFrame = profile && profile->nextFrame() > serial ? std::optional(serial) : std::nullopt;
    m_framesOwed = std::max(m_framesOwed - 1, 0);

    // Only now, so that the first frame has the processor to itself.
    m_slot.optimizeInBackground();
    pauseIfHalted();
}

GameStatus GameLoop::status() const
{
    const GameState state = game()->fault() || m_halt.fault ? GameState::Faulted
                            : m_mode == FrameMode::Playing  ? GameState::Playing
                            : m_mode == FrameMode::Paused   ? GameState::Paused
                                                            : GameState::Previewing;
    const std::vector<std::chrono::nanoseconds> times = game()->systemTimes();
    return {.state = state,
            .hasMatch = game()->hasMatch(),
            .tick = game()->tickCount(),
            .entityCount = game()->entityCount(),
            .isOptimized = game()->executable().optimization() == Optimize::Yes,
            .tickTime = std::reduce(times.begin(), times.end()),
            .frameTime = m_lastFrameTime};
}

GameReport GameLoop::report()
{
    GameReport report{.program = m_slot.program(),
                      .run = m_run,
                      .messageCount = m_messageCount,
                      .picture = m_picture,
                      .canGoOn = isAlive(),
                      .pauseReason = m_halt.reason,
                      .reload = m_reload,
                      .error = m_error,
                      .replies = std::exchange(m_replies, {})};
    if (!game())
        return report;
    report.status = status();
    report.profile = m_slot.profile();
    report.profiledFrame = m_profiledFrame;
    report.fault = game()->fault() ? game()->fault() : m_halt.fault;
    if (m_surveys)
        report.survey = std::make_shared<const Survey>(game()->survey());
    if (m_options.reportsState) {
        report.entities = game()->entities();
        report.inspected = m_inspected ? game()->inspect(*m_inspected) : std::nullopt;
        for (const EntityRef entity : m_inspectedOthers) {
            if (std::optional<InspectedEntity> inspected = game()->inspect(entity))
                report.inspectedOthers.push_back(std::move(*inspected));
        }
        report.singletons = game()->singletons();
        report.plan = game()->plan();
        report.costs = game()->recentCosts();
        report.archetypes = game()->archetypes();
        report.history = game()->playhead().status();
        if (History* history = game()->playhead().history())
            report.traces = history->tracer().traces();
    }
    return report;
}

} // namespace tidepool
