#include "editor/project/running_game.h"

#include "core/runtime/profile/profile.h"
#include "editor/project/project.h"

namespace tidepool {
namespace {

constexpr std::chrono::milliseconds updateInterval{80};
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
    if (m_state == PlayState::Paused)
        togglePause();
    else if (m_state != PlayState::Playing)
        restart();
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

void RunningGame::togglePause()
{
    if (m_state == PlayState::Playing) {
        m_host.gameThread().pause();
        setState(PlayState::Paused);
    } else if (m_state == PlayState::Paused) {
        m_host.gameThread().resume();
        setState(PlayState::Playing);
    }
}

void RunningGame::step()
{
    if (m_state == PlayState::Stopped) {
        start(PlayState::Paused);
    } else if (m_state != PlayState::Faulted) {
        m_host.gameThread().step();
        setState(PlayState::Paused);
    }
}

void RunningGame::stop()
{
    m_wantedStart.reset();
    m_wantedScene.clear();
    if (m_state != PlayState::Stopped)
        showPreview();
}

void RunningGame::inspect(std::optional<EntityRef> entity)
{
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
    if (m_project.hasErrors()) {
        if (m_state == PlayState::Stopped)
            m_wantedScene.clear();
        emit startRefused();
        return;
    }
    m_program = m_project.lastGoodProgram();
    m_launchedScene = m_wantedScene;
    m_profile = m_program ? std::make_shared<Profile>(m_program, ticksProfiled) : nullptr;
    const std::uint64_t run =
        m_host.gameThread().play({.program = m_program, .startScene = m_launchedScene, .profile = m_profile});
    if (*wanted == PlayState::Paused)
        m_host.gameThread().step();
    begin(run, *wanted);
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
    if (std::exchange(m_fault, std::nullopt))
        emit faultChanged();
    setState(state);
}

void RunningGame::setState(PlayState state)
{
    if (std::exchange(m_state, state) != state)
        emit stateChanged();
}

void RunningGame::receive(const GameReport& report)
{
    if (report.run != m_run)
        return;
    m_report = std::make_unique<GameReport>(report);
    if (!report.log.empty() || report.droppedLogLines > 0)
        emit logged(report);

    if (!m_fault && (m_fault = faultOf(report))) {
        if (m_state != PlayState::Stopped)
            setState(PlayState::Faulted);
        emit faultChanged();
    }

    if (m_state != PlayState::Playing)
        emit updated();
    else if (!m_updatePace.isActive())
        m_updatePace.start();
}

} // namespace tidepool
