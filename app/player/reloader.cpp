#include "app/player/reloader.h"

#include "app/cli/terminal.h"
#include "core/runtime/reload/same_game.h"
#include "core/runtime/world/portable_names.h"

namespace tidepool {

Reloader::Reloader(const LoadedGame& game, std::function<LoadedGame()> load, GameThread& thread,
                   GameThread::Launch launch)
    : m_load(std::move(load)), m_thread(thread), m_launch(std::move(launch)), m_watcher(game.path)
{
    QObject::connect(&m_watcher, &FolderWatcher::changed, &m_watcher, [this] { compile(); });
    m_watcher.follow(game.compilation);
}

void Reloader::restart()
{
    if (!findScene(*m_launch.program, m_launch.startScene))
        m_launch.startScene.clear();
    m_thread.play(m_launch);
}

void Reloader::compile()
{
    m_compiler.start(
        [load = m_load]() -> Outcome {
            try {
                return {load().compilation};
            } catch (const GameError& error) {
                return {.error = error.what()};
            }
        },
        [this](const Outcome& outcome) { adopt(outcome); });
}

void Reloader::adopt(const Outcome& outcome)
{
    const Compilation& compilation = outcome.compilation;
    if (!outcome.error.empty())
        return printError(outcome.error + "; the old code keeps running");
    m_watcher.follow(compilation);
    if (!compilation.program) {
        printDiagnostics(compilation);
        printError("the old code keeps running");
    } else if (!areSameGame(*compilation.program, *m_launch.program)) {
        m_launch.program = compilation.program;
        m_thread.reload(m_launch.program, nullptr);
    }
}

} // namespace tidepool
