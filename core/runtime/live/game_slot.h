#pragma once

#include "core/runtime/gui/gui.h"
#include "core/runtime/live/code_builder.h"
#include "core/runtime/live/game_thread.h"
#include "core/runtime/live/mailbox.h"
#include "core/runtime/reload/reload_changes.h"

namespace tidepool {

/// Makes and holds the game of a GameLoop's present run, with its code, GUI and sound.
class GameSlot {
public:
    /// All must outlive it.
    GameSlot(Mailbox& mailbox, const GameThread::Options& options, LogBuffer& log)
        : m_mailbox(mailbox), m_options(options), m_log(log)
    {}
    ~GameSlot() { clear(); }

    // Each is null while the slot is empty. A game may also have no mixer and no profile.
    Game* game() const { return m_game.get(); }
    const std::shared_ptr<const Program>& program() const { return m_launch.program; }
    const std::shared_ptr<Profile>& profile() const { return m_launch.profile; }
    Mixer* mixer() const { return m_mixer.get(); }

    // Both throw if the game cannot be made. `start` then leaves the slot empty, and `reload` as it was.

    void start(std::uint64_t run, GameThread::Launch launch, bool isPreview, WindowSize size);
    /// Also logs what came of it.
    ReloadChanges reload(std::shared_ptr<const Program> program, std::shared_ptr<Profile> profile,
                         WindowSize size);
    void clear();

    /// Swaps in optimised code once there is some.
    void updateCode() { m_game->setExecutable(m_code.bestFor(program())); }
    void optimizeInBackground();

private:
    std::unique_ptr<Game> make(const GameThread::Launch& launch);
    void install(std::unique_ptr<Game> game);

    Mailbox& m_mailbox;
    const GameThread::Options& m_options;
    LogBuffer& m_log;
    CodeBuilder m_code;

    std::uint64_t m_run = 0;
    bool m_isPreview = false;
    GameThread::Launch m_launch;
    std::unique_ptr<Gui> m_gui;
    std::shared_ptr<Mixer> m_mixer;
    std::unique_ptr<Game> m_game;
};

} // namespace tidepool
