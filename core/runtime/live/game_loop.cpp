#include "core/runtime/live/game_loop.h"

#include "core/lang/assets/assets.h"
#include "core/runtime/draw/draw_list.h"
#include "core/runtime/gui/gui.h"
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

} // namespace

GameLoop::GameLoop(Mailbox& mailbox, GameThread::Options options)
    : m_mailbox(mailbox), m_options(std::move(options))
{}

GameLoop::~GameLoop()
{
    endGame();
}

void GameLoop::run()
{
    while (true) {
        const Mailbox::Delivery delivery = m_mailbox.wait(alarm());
        if (delivery.isClosed)
            return;
        for (const Mailbox::Message& message : delivery.messages)
            message(*this);
        matchSoundToMode();
        if (!delivery.isAlarmDue)
            continue;
        if (wantsFrame())
            makeFrame();
        matchSoundToMode();
        m_owesReport = false;
        m_mailbox.publish(report(), m_log);
    }
}

void GameLoop::launch(std::uint64_t run, const GameThread::Launch& launch, FrameMode mode)
{
    endGame();
    m_run = run;
    m_mode = mode;
    m_error.clear();
    m_log = {};
    m_profile = launch.profile;
    m_profiledFrame.reset();
    m_picture = std::make_shared<const DrawList>();
    if (launch.program && m_mailbox.isWanted(run)) {
        try {
            startGame(launch);
        } catch (const std::exception& error) {
            endGame();
            m_error = error.what();
        }
    }
    m_lastFrameStart = Clock::now();
    redraw();
}

void GameLoop::startGame(const GameThread::Launch& launch)
{
    m_program = launch.program;
    m_gui = m_options.makeGui ? m_options.makeGui() : nullptr;
    if (m_mode != FrameMode::Preview && m_options.openMixer && !m_program->assets->clips.empty())
        m_mixer = m_options.openMixer();
    m_game = std::make_unique<Game>(
        m_program, GameOptions{.seed = m_mode == FrameMode::Preview ? launch.seed.value_or(0) : launch.seed,
                               .threading = {.threads = m_options.threads},
                               .startScene = launch.startScene,
                               .log = [this](LogLine line) { m_log.add(std::move(line)); },
                               .textMeasurer = m_options.textMeasurer.get(),
                               .gui = m_gui.get(),
                               .mixer = m_mixer.get(),
                               .executable = m_code.bestFor(m_program),
                               .keepsProvenance = m_options.reportsState,
                               .profile = m_profile});
    m_mailbox.setRunning(m_game.get(), m_run);
    m_game->limitTime(m_options.timeLimit);
    m_game->start(m_size);
}

void GameLoop::endGame()
{
    m_mailbox.setRunning(nullptr, m_run);
    m_game.reset();
    m_mixer.reset();
    m_gui.reset();
    m_program.reset();
}

void GameLoop::setPaused(bool isPaused)
{
    if (m_mode == FrameMode::Preview)
        return;
    // The time spent paused is no part of the next frame.
    if (m_mode == FrameMode::Paused && !isPaused)
        m_lastFrameStart = Clock::now();
    m_mode = isPaused ? FrameMode::Paused : FrameMode::Playing;
    redraw();
}

void GameLoop::step()
{
    setPaused(true);
    if (m_game && m_mode == FrameMode::Paused)
        m_game->step();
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
    m_game->input(event);
    redraw();
}

void GameLoop::apply(const Program& program, const LiveEdit& edit)
{
    if (&program == m_program.get())
        m_game->apply(edit);
    redraw();
}

void GameLoop::inspect(std::optional<EntityRef> entity)
{
    m_inspected = entity;
    // No frame: looking must not run the views, which may change local state.
    m_owesReport = m_picture != nullptr;
}

void GameLoop::lookThrough(std::optional<Camera> camera)
{
    if (std::exchange(m_camera, camera) != camera)
        redraw();
}

void GameLoop::setSurveys(bool surveys)
{
    m_surveys = surveys;
    m_owesReport = m_picture != nullptr;
}

void GameLoop::redraw()
{
    m_framesOwed = framesToSettle;
    m_owesReport = m_picture != nullptr;
}

void GameLoop::matchSoundToMode()
{
    if (m_mixer)
        m_mixer->setPaused(!isAlive() || m_mode != FrameMode::Playing);
}

bool GameLoop::wantsFrame() const
{
    return isAlive() && (m_mode == FrameMode::Playing || m_framesOwed > 0);
}

Mailbox::Alarm GameLoop::alarm() const
{
    if (!wantsFrame() && !m_owesReport)
        return {};
    return {m_lastFrameStart + shortestFrame, m_lastFrameStart + longestWaitForConsumer};
}

void GameLoop::makeFrame()
{
    m_game->setExecutable(m_code.bestFor(m_program));
    m_game->lookThrough(m_camera ? &*m_camera : nullptr);

    const std::uint64_t serial = m_profile ? m_profile->nextFrame() : 0;
    const Clock::time_point start = Clock::now();
    const std::chrono::duration<float> passed = start - std::exchange(m_lastFrameStart, start);
    m_picture = m_game->frame(m_mode == FrameMode::Playing ? passed.count() : 0, m_size, m_mode);
    m_lastFrameTime = Clock::now() - start;
    m_profiledFrame = m_profile && m_profile->nextFrame() > serial ? std::optional(serial) : std::nullopt;
    m_framesOwed = std::max(m_framesOwed - 1, 0);

    // Only now, so that the first frame has the processor to itself.
    if (m_mode != FrameMode::Preview && m_options.optimize == Optimize::Yes)
        m_code.optimizeInBackground();
}

GameStatus GameLoop::status() const
{
    const GameState state = m_game->fault()                ? GameState::Faulted
                            : m_mode == FrameMode::Playing ? GameState::Playing
                            : m_mode == FrameMode::Paused  ? GameState::Paused
                                                           : GameState::Previewing;
    const std::vector<std::chrono::nanoseconds> times = m_game->systemTimes();
    return {.state = state,
            .hasMatch = m_game->hasMatch(),
            .tick = m_game->tickCount(),
            .entityCount = m_game->entityCount(),
            .isOptimized = m_game->executable().optimization() == Optimize::Yes,
            .tickTime = std::reduce(times.begin(), times.end()),
            .frameTime = m_lastFrameTime};
}

GameReport GameLoop::report()
{
    GameReport report{.program = m_program, .run = m_run, .picture = m_picture, .error = m_error};
    if (!m_game)
        return report;
    report.status = status();
    report.profile = m_profile;
    report.profiledFrame = m_profiledFrame;
    report.fault = m_game->fault();
    if (m_surveys)
        report.survey = std::make_shared<const Survey>(m_game->survey());
    if (m_options.reportsState) {
        report.entities = m_game->entities();
        report.inspected = m_inspected ? m_game->inspect(*m_inspected) : std::nullopt;
        report.singletons = m_game->singletons();
        report.plan = m_game->plan();
        report.costs = m_game->recentCosts();
        report.archetypes = m_game->archetypes();
    }
    return report;
}

} // namespace tidepool
