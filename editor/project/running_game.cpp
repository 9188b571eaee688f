#include "editor/project/running_game.h"

#include "core/runtime/history/playhead.h"
#include "core/runtime/profile/profile.h"
#include "editor/project/project.h"

namespace tidepool {
namespace {

constexpr std::chrono::milliseconds updateInterval{100};
constexpr std::size_t ticksProfiled = 600;

std::optional<Finding> faultOf(const GameReport& report)
{
    if (report.fault)
        return Finding{report.program ? report.program->sources : nullptr, report.fault->diagnostic()};
    if (!report.error.empty())
        return Finding::general(report.error);
    return std::nullopt;
}

/// A scene that was just made is in no program yet. The empty name is the start scene's.
bool hasScene(const Program* program, const std::string& name)
{
    return program && (name.empty() || program->prefabs.find(name) || program->findComponent(name));
}

} // namespace

RunningGame::RunningGame(Project& project) : m_project(project), m_host({.reportsState = true})
{
    m_updatePace.setSingleShot(true);
    m_updatePace.setInterval(updateInterval);
    connect(&m_updatePace, &QTimer::timeout, this, &RunningGame::updated);
    connect(&m_host, &GameHost::reported, this, &RunningGame::receive);
    connect(&project, &Project::settled, this, &RunningGame::startIfWanted);
}

bool RunningGame::isOutOfDate() const
{
    return m_state != PlayState::Stopped && m_program != m_project.lastGoodProgram();
}

void RunningGame::preview(const std::string& scene)
{
    m_previewScene = scene;
    const std::shared_ptr<const Program>& newest = m_project.lastGoodProgram();
    if (m_state == PlayState::Stopped && (m_program != newest || m_launchedScene != scene) &&
        hasScene(newest.get(), scene))
        showPreview();
}

void RunningGame::patchPreview(LiveEdit edit)
{
    m_host.gameThread().apply(m_report->program, std::move(edit));
}

void RunningGame::play()
{
    if (!acceptsEdits())
        restart();
    else if (m_state != PlayState::Playing)
        togglePause();
}

void RunningGame::playPreviewed()
{
    m_wantedScene = m_previewScene;
    restart();
}

void RunningGame::restart()
{
    start(PlayState::Playing);
}

void RunningGame::replay(std::shared_ptr<const MatchRecording> recording)
{
    m_wantedReplay = std::move(recording);
    restart();
}

void RunningGame::reload()
{
    if (!isOutOfDate())
        return;
    // A game that could not even start has nothing to carry over.
    if (m_report->run == m_run && !m_report->program)
        return restart();
    m_program = m_project.lastGoodProgram();
    m_profile = std::make_shared<Profile>(m_program, ticksProfiled);
    m_host.gameThread().reload(m_program, m_profile);
}

void RunningGame::togglePause()
{
    if (m_state == PlayState::Playing) {
        m_host.gameThread().pause();
        expectState(PlayState::Paused);
    } else if (acceptsEdits()) {
        m_host.gameThread().resume();
        expectState(PlayState::Playing);
    }
}

void RunningGame::step()
{
    if (m_state == PlayState::Stopped) {
        start(PlayState::Paused);
    } else if (acceptsEdits()) {
        m_host.gameThread().step();
        expectState(PlayState::Paused);
    }
}

void RunningGame::seek(int tickCount)
{
    if (!acceptsEdits())
        return;
    m_host.gameThread().seek(tickCount);
    expectState(PlayState::Paused);
}

void RunningGame::setSpeed(float speed)
{
    if (std::exchange(m_speed, speed) == speed)
        return;
    m_host.gameThread().setSpeed(speed);
    emit speedChanged();
}

void RunningGame::setHistoryBudget(std::size_t bytes)
{
    m_history.budget = bytes;
    change([bytes](Game& game) {
        if (History* history = game.playhead().history())
            history->setBudget(bytes);
    });
}

void RunningGame::change(std::function<void(Game&)> action)
{
    m_host.gameThread().change([action = std::move(action)](Game& game) {
        action(game);
        return Reply();
    });
}

void RunningGame::stop()
{
    m_wantedStart.reset();
    m_wantedReplay.reset();
    m_wantedScene.clear();
    if (m_state == PlayState::Stopped)
        return;
    // Announced while the game is still there, for listeners to have a last look at it.
    expectState(PlayState::Stopped);
    showPreview();
}

void RunningGame::inspect(std::optional<EntityRef> entity, std::vector<EntityRef> others)
{
    if (std::exchange(m_inspectedOthers, others) != others)
        m_host.gameThread().inspectOthers(std::move(others));
    if (std::exchange(m_inspected, entity) != entity)
        m_host.gameThread().inspect(entity);
}

void RunningGame::apply(std::shared_ptr<const Program> program, LiveEdit edit)
{
    if (acceptsEdits())
        m_host.gameThread().apply(std::move(program), std::move(edit));
}

void RunningGame::start(PlayState wanted)
{
    m_wantedStart = wanted;
    if (!m_project.isCompiling())
        startIfWanted();
}

void RunningGame::startIfWanted()
{
    const std::optional<PlayState> wanted = std::exchange(m_wantedStart, std::nullopt);
    if (!wanted)
        return;
    std::shared_ptr<const MatchRecording> replay = std::exchange(m_wantedReplay, nullptr);
    if (m_project.hasErrors()) {
        if (m_state == PlayState::Stopped)
            m_wantedScene.clear();
        emit startRefused();
        return;
    }
    m_program = m_project.lastGoodProgram();
    m_launchedScene = hasScene(m_program.get(), m_wantedScene) ? m_wantedScene : std::string();
    m_profile = m_program ? std::make_shared<Profile>(m_program, ticksProfiled) : nullptr;
    const GameThread::Launch launch{.program = m_program,
                                    .startScene = m_launchedScene,
                                    .profile = m_profile,
                                    .history = m_history,
                                    .replay = std::move(replay)};
    GameThread& thread = m_host.gameThread();
    begin(*wanted == PlayState::Paused ? thread.playOneTick(launch) : thread.play(launch), *wanted);
    emit started();
}

void RunningGame::showPreview()
{
    m_program = m_project.lastGoodProgram();
    m_launchedScene = hasScene(m_program.get(), m_previewScene) ? m_previewScene : std::string();
    begin(m_host.gameThread().preview({m_program, m_launchedScene}), PlayState::Stopped);
}

void RunningGame::begin(std::uint64_t run, PlayState state)
{
    m_run = run;
    m_canGoOn = true;
    expectState(state);
}

void RunningGame::expectState(PlayState state)
{
    m_lastOrder = m_host.gameThread().messageCount();
    // Each order puts the fault behind it, so that the same one again is news.
    const bool hadFault = std::exchange(m_fault, std::nullopt).has_value();
    setState(state);
    if (hadFault)
        emit faultChanged();
}

void RunningGame::setState(PlayState state)
{
    if (std::exchange(m_state, state) != state)
        emit stateChanged();
}

/// The game pauses itself at a fault, and when a watch says so.
void RunningGame::followState(const GameReport& report)
{
    if (report.messageCount < m_lastOrder)
        return;
    std::optional<Finding> fault = faultOf(report);
    const bool isNewFault = fault.has_value() != m_fault.has_value() ||
                            (fault && fault->diagnostic.message != m_fault->diagnostic.message);
    m_fault = std::move(fault);
    m_canGoOn = report.canGoOn;
    if (m_state != PlayState::Stopped)
        setState(m_fault                                     ? PlayState::Faulted
                 : report.status.state == GameState::Playing ? PlayState::Playing
                                                             : PlayState::Paused);
    if (isNewFault)
        emit faultChanged();
}

void RunningGame::receive(const GameReport& report)
{
    if (report.run != m_run)
        return;
    const bool isReloaded =
        report.reload.serial > (m_report->run == report.run ? m_report->reload.serial : 0);
    m_report = std::make_unique<GameReport>(report);
    if (!report.log.empty() || report.droppedLogLines > 0)
        emit logged(report);
    followState(report);
    if (isReloaded)
        emit reloaded();

    if (m_state != PlayState::Playing || isReloaded)
        emit updated();
    else if (!m_updatePace.isActive())
        m_updatePace.start();
    for (const Reply& reply : report.replies)
        reply();
}

} // namespace tidepool
