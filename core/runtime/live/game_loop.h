#pragma once

#include "core/runtime/draw/draw_list.h"
#include "core/runtime/live/code_builder.h"
#include "core/runtime/live/game_thread.h"
#include "core/runtime/live/mailbox.h"

namespace tidepool {

/// The inside of a GameThread: it acts on messages, and makes a frame whenever one is due.
class GameLoop {
public:
    GameLoop(Mailbox& mailbox, GameThread::Options options);
    ~GameLoop();

    /// Returns when the mailbox closes.
    void run();

    // What messages ask for.

    void launch(std::uint64_t run, const GameThread::Launch& launch, FrameMode mode);
    void setPaused(bool isPaused);
    void step();
    void resize(WindowSize size);
    void input(const InputEvent& event);
    void apply(const Program& program, const LiveEdit& edit);
    void inspect(std::optional<EntityRef> entity);
    void lookThrough(std::optional<Camera> camera);
    void setSurveys(bool surveys);
    /// Null if there is none.
    const Game* game() const { return m_game.get(); }

private:
    using Clock = Mailbox::Clock;

    void startGame(const GameThread::Launch& launch);
    void endGame();
    void redraw();
    void matchSoundToMode();
    bool isAlive() const { return m_game && !m_game->fault(); }
    bool wantsFrame() const;
    Mailbox::Alarm alarm() const;
    void makeFrame();
    GameStatus status() const;
    GameReport report();

    Mailbox& m_mailbox;
    GameThread::Options m_options;
    CodeBuilder m_code;

    std::uint64_t m_run = 0;
    std::shared_ptr<const Program> m_program;
    std::unique_ptr<Gui> m_gui;
    std::shared_ptr<Mixer> m_mixer;
    std::unique_ptr<Game> m_game;
    std::string m_error;
    LogBuffer m_log;
    std::shared_ptr<const DrawList> m_picture;
    std::shared_ptr<Profile> m_profile;
    std::optional<std::uint64_t> m_profiledFrame;

    FrameMode m_mode = FrameMode::Preview;
    WindowSize m_size;
    std::optional<EntityRef> m_inspected;
    std::optional<Camera> m_camera;
    bool m_surveys = false;

    int m_framesOwed = 0;
    bool m_owesReport = false;
    Clock::time_point m_lastFrameStart;
    Clock::duration m_lastFrameTime{};
};

} // namespace tidepool
