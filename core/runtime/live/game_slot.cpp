#include "core/runtime/live/game_slot.h"

#include "core/lang/assets/assets.h"
#include "core/runtime/world/portable_names.h"

#include <utility>

namespace tidepool {

void GameSlot::start(std::uint64_t run, GameThread::Launch launch, bool isPreview, WindowSize size)
{
    clear();
    m_run = run;
    m_isPreview = isPreview;
    if (isPreview) {
        launch.seed = launch.seed.value_or(0);
        launch.history.reset();
    }
    try {
        m_gui = m_options.makeGui ? m_options.makeGui() : nullptr;
        install(make(launch));
        m_launch = std::move(launch);
        m_game->start(size, m_launch.replay.get());
    } catch (...) {
        clear();
        throw;
    }
}

ReloadChanges GameSlot::reload(std::shared_ptr<const Program> program, std::shared_ptr<Profile> profile,
                               WindowSize size)
{
    GameThread::Launch launch = m_launch;
    if (!findScene(*program, launch.startScene))
        launch.startScene.clear();
    launch.program = std::move(program);
    launch.profile = std::move(profile);
    launch.replay.reset();

    std::unique_ptr<Game> game = make(launch);
    const bool isCarried = game->continueFrom(*m_game);
    ReloadChanges changes =
        isCarried ? ReloadChanges::between(*m_game, *game)
                  : ReloadChanges{m_game->fault() ? "the game had failed" : "a loaded scene is gone"};
    m_log.forgetOrigins();
    m_log.add({.text = changes.summary()});
    if (!changes.unreached.empty())
        m_log.add({.text = changes.advice()});
    install(std::move(game));
    m_launch = std::move(launch);
    if (!isCarried)
        m_game->start(size);
    return changes;
}

void GameSlot::clear()
{
    install(nullptr);
    m_mixer.reset();
    m_gui.reset();
    m_launch = {};
}

void GameSlot::optimizeInBackground()
{
    if (!m_isPreview && m_options.optimize == Optimize::Yes)
        m_code.optimizeInBackground();
}

std::unique_ptr<Game> GameSlot::make(const GameThread::Launch& launch)
{
    if (!m_isPreview && !m_mixer && m_options.openMixer && !launch.program->assets->clips.empty())
        m_mixer = m_options.openMixer();
    auto game = std::make_unique<Game>(
        launch.program, GameOptions{.seed = launch.seed,
                                    .threading = {.threads = m_options.threads},
                                    .startScene = launch.startScene,
                                    .log = [this](LogLine line) { m_log.add(std::move(line)); },
                                    .textMeasurer = m_options.textMeasurer.get(),
                                    .gui = m_gui.get(),
                                    .mixer = m_mixer.get(),
                                    .executable = m_code.bestFor(launch.program),
                                    // A reload needs it, to know which prefabs are loaded.
                                    .keepsProvenance = true,
                                    .profile = launch.profile,
                                    .history = launch.history});
    game->limitTime(m_options.timeLimit);
    return game;
}

void GameSlot::install(std::unique_ptr<Game> game)
{
    m_mailbox.setRunning(game.get(), m_run);
    m_game = std::move(game);
}

} // namespace tidepool
