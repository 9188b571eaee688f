#pragma once

#include "editor/project/source_link.h"
#include "renderer/host/game_host.h"

namespace tidepool {

class Project;

enum class PlayState : std::uint8_t {
    Stopped, ///< The world is previewed as it stands before tick 0.
    Playing,
    Paused,
    Faulted, ///< It can be inspected, but not go on.
};

/// The project's game on its own thread, and the latest copy of its state. Nothing here waits for it.
class RunningGame final : public QObject {
    Q_OBJECT

public:
    explicit RunningGame(Project& project);

    GameHost& host() { return m_host; }
    PlayState state() const { return m_state; }
    bool acceptsEdits() const { return m_state == PlayState::Playing || m_state == PlayState::Paused; }
    /// Valid until control returns to the event loop.
    const GameReport& report() const { return *m_report; }
    /// Of the game that plays, or else of the last one that did. Null before the first.
    const std::shared_ptr<Profile>& profile() const { return m_profile; }
    /// What ended the game or its preview.
    const std::optional<Finding>& fault() const { return m_fault; }
    /// Whether the files have compiled to a newer program than the one that plays.
    bool isOutOfDate() const;

    /// Chooses what is shown while the game is stopped, and brings that up to date with the compiler.
    void preview(const std::string& scene);
    /// Changes the previewed world, which must be the report's.
    void patchPreview(LiveEdit edit);

    /// Starts, or resumes. A start waits for the compiler, and is refused if there are errors.
    void play();
    /// Starts in the previewed scene, and not in the start scene.
    void playPreviewed();
    void restart();
    void togglePause();
    /// Runs one tick and pauses. A stopped game is started first.
    void step();
    void stop();

    void inspect(std::optional<EntityRef> entity);
    /// `program` describes the value in the edit, which is dropped if another program runs by then.
    void apply(std::shared_ptr<const Program> program, LiveEdit edit);

signals:
    void stateChanged();
    void started();
    void startRefused();
    void faultChanged();
    /// The report is new. While playing this comes a few times a second, not every frame.
    void updated();
    void logged(const tidepool::GameReport& report);

private:
    void start(PlayState wanted);
    void startIfWanted();
    void showPreview();
    void begin(std::uint64_t run, PlayState state);
    void setState(PlayState state);
    void receive(const GameReport& report);

    Project& m_project;
    GameHost m_host;
    PlayState m_state = PlayState::Stopped;
    std::optional<PlayState> m_wantedStart;
    std::string m_wantedScene;
    std::string m_previewScene;
    /// What the game on show was started in; empty for its own start scene.
    std::string m_launchedScene;
    std::optional<EntityRef> m_inspected;
    std::uint64_t m_run = 0;
    std::shared_ptr<const Program> m_program;
    std::unique_ptr<const GameReport> m_report = std::make_unique<GameReport>();
    std::shared_ptr<Profile> m_profile;
    std::optional<Finding> m_fault;
    QTimer m_updatePace;
};

} // namespace tidepool
