#pragma once

#include "core/runtime/draw/draw_list.h"
#include "core/runtime/live/game_slot.h"

namespace tidepool {

/// The inside of a GameThread: it acts on messages, makes a frame whenever one is due, and spends the
/// time in between on seeks and traces.
class GameLoop {
public:
    GameLoop(Mailbox& mailbox, GameThread::Options options);

    /// Returns when the mailbox closes.
    void run();

    // What messages ask for.

    void launch(std::uint64_t run, const GameThread::Launch& launch, FrameMode mode);
    void reload(const std::shared_ptr<const Program>& program, const std::shared_ptr<Profile>& profile);
    void setPaused(bool isPaused);
    void step();
    void seek(int tickCount);
    void setSpeed(float speed) { m_speed = speed; }
    void resize(WindowSize size);
    void input(const InputEvent& event);
    void apply(const Program& program, const LiveEdit& edit);
    void inspect(std::optional<EntityRef> entity);
    void inspectOthers(std::vector<EntityRef> entities);
    void lookThrough(std::optional<Camera> camera);
    void setSurveys(bool surveys);
    void ask(const std::function<Reply(Game&)>& question);
    void change(const std::function<Reply(Game&)>& action);
    /// Null if there is none.
    Game* game() const { return m_slot.game(); }

private:
    using Clock = Mailbox::Clock;

    /// Why a game that can go on has paused itself.
    struct Halt {
        std::optional<GameFault> fault;
        /// Another frame would only fail again.
        bool stopsFrames = false;
        std::string reason;
    };

    void redraw();
    /// No frame: looking must not run the views, which may change local state.
    void oweReport() { m_owesReport = m_picture != nullptr; }
    void pauseIfHalted();
    void work();
    bool isAlive() const { return game() && !game()->fault(); }
    bool wantsFrame() const;
    Mailbox::Alarm alarm() const;
    void makeFrame();
    GameStatus status() const;
    GameReport report();

    Mailbox& m_mailbox;
    GameThread::Options m_options;
    LogBuffer m_log;
    GameSlot m_slot{m_mailbox, m_options, m_log};

    std::uint64_t m_run = 0;
    std::uint64_t m_messageCount = 0;
    std::string m_error;
    Halt m_halt;
    ReloadOutcome m_reload;
    std::vector<Reply> m_replies;
    std::shared_ptr<const DrawList> m_picture;
    std::optional<std::uint64_t> m_profiledFrame;

    FrameMode m_mode = FrameMode::Preview;
    float m_speed = 1;
    WindowSize m_size;
    std::optional<EntityRef> m_inspected;
    std::vector<EntityRef> m_inspectedOthers;
    std::optional<Camera> m_camera;
    bool m_surveys = false;

    int m_framesOwed = 0;
    bool m_owesReport = false;
    Clock::time_point m_lastFrameStart;
    Clock::time_point m_lastReport;
    Clock::duration m_lastFrameTime{};
};

} // namespace tidepool
