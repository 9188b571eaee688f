#pragma once

#include "editor/project/source_link.h"
#include "renderer/host/game_host.h"

#include <QPointer>

namespace tidepool {

class Project;

enum class PlayState : std::uint8_t {
    Stopped, ///< The world is previewed as it stands before tick 0.
    Playing,
    Paused,
    Faulted, ///< Paused by a fault, with the match as it was before that tick; or ended by one.
};

/// The project's game on its own thread, and the latest copy of its state. Nothing here waits for it.
class RunningGame final : public QObject {
    Q_OBJECT

public:
    explicit RunningGame(Project& project);

    GameHost& host() { return m_host; }
    PlayState state() const { return m_state; }
    /// Whether a game has been started, and can go on.
    bool acceptsEdits() const { return m_state != PlayState::Stopped && m_canGoOn; }
    /// Valid until control returns to the event loop.
    const GameReport& report() const { return *m_report; }
    /// Of the game that plays, or else of the last one that did. Null before the first.
    const std::shared_ptr<Profile>& profile() const { return m_profile; }
    /// What paused or ended the game, or ended its preview.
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
    /// Starts a game whose first match replays the recording.
    void replay(std::shared_ptr<const MatchRecording> recording);
    /// Has the newest program that compiled take over from the one that plays.
    void reload();
    void togglePause();
    /// Runs one tick and pauses. A stopped game is started first.
    void step();
    /// Pauses, and goes to the moment after that many ticks.
    void seek(int tickCount);
    void stop();

    /// 1 is real time.
    float speed() const { return m_speed; }
    void setSpeed(float speed);
    /// Of this game and of later ones.
    void setHistoryBudget(std::size_t bytes);

    /// Every report copies their values.
    static constexpr std::size_t mostInspected = 1000;
    void inspect(std::optional<EntityRef> entity, std::vector<EntityRef> others = {});
    /// `program` describes the value in the edit, which is dropped if another program runs by then.
    void apply(std::shared_ptr<const Program> program, LiveEdit edit);

    /// Runs `question(Game&)` on the game's thread between two frames, where it must only look, and then
    /// `onAnswer` here with what that gave. The answer is dropped if `context` or the run is gone by then.
    /// One that holds values must hold their program too.
    template <class Question, class OnAnswer>
    void ask(QObject* context, Question question, OnAnswer onAnswer)
    {
        m_host.gameThread().ask(errand(context, std::move(question), std::move(onAnswer)));
    }
    /// The same for what changes the game, which is then drawn again.
    template <class Action, class OnAnswer>
    void change(QObject* context, Action action, OnAnswer onAnswer)
    {
        m_host.gameThread().change(errand(context, std::move(action), std::move(onAnswer)));
    }
    void change(std::function<void(Game&)> action);

signals:
    void stateChanged();
    void started();
    void startRefused();
    /// New code runs, and the report is the first of it.
    void reloaded();
    void speedChanged();
    void faultChanged();
    /// The report is new. While playing this comes a few times a second, not every frame.
    void updated();
    void logged(const tidepool::GameReport& report);

private:
    template <class Work, class OnAnswer>
    static std::function<Reply(Game&)> errand(QObject* context, Work work, OnAnswer onAnswer)
    {
        return [receiver = QPointer(context), work = std::move(work),
                onAnswer = std::move(onAnswer)](Game& game) mutable -> Reply {
            return
                [receiver, onAnswer, answer = std::make_shared<decltype(work(game))>(work(game))]() mutable {
                    if (receiver)
                        onAnswer(std::move(*answer));
                };
        };
    }

    void start(PlayState wanted);
    void startIfWanted();
    void showPreview();
    void begin(std::uint64_t run, PlayState state);
    /// For after an order to the game: until a report shows that it has arrived, this is the state.
    void expectState(PlayState state);
    void setState(PlayState state);
    void followState(const GameReport& report);
    void receive(const GameReport& report);

    Project& m_project;
    GameHost m_host;
    PlayState m_state = PlayState::Stopped;
    bool m_canGoOn = true;
    std::uint64_t m_lastOrder = 0;
    float m_speed = 1;
    HistoryOptions m_history;
    std::optional<PlayState> m_wantedStart;
    std::shared_ptr<const MatchRecording> m_wantedReplay;
    std::string m_wantedScene;
    std::string m_previewScene;
    /// What the game on show was started in; empty for its own start scene.
    std::string m_launchedScene;
    std::optional<EntityRef> m_inspected;
    std::vector<EntityRef> m_inspectedOthers;
    std::uint64_t m_run = 0;
    std::shared_ptr<const Program> m_program;
    std::unique_ptr<const GameReport> m_report = std::make_unique<GameReport>();
    std::shared_ptr<Profile> m_profile;
    std::optional<Finding> m_fault;
    QTimer m_updatePace;
};

} // namespace tidepool
