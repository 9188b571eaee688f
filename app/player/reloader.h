#pragma once

#include "core/runtime/game_files.h"
#include "core/runtime/live/game_thread.h"
#include "editor/project/folder_watcher.h"
#include "editor/widgets/latest_job.h"

namespace tidepool {

/// Gives a game that plays in a window each version of its files that is saved and has no errors.
/// Errors go to stderr.
class Reloader {
public:
    /// `launch` is how `game` was started on the thread. `load` reads it again, on any thread.
    Reloader(const LoadedGame& game, std::function<LoadedGame()> load, GameThread& thread,
             GameThread::Launch launch);

    /// Starts the newest version afresh.
    void restart();

private:
    struct Outcome {
        Compilation compilation;
        /// Why the files could not be read, or empty.
        std::string error;
    };

    void compile();
    void adopt(const Outcome& outcome);

    std::function<LoadedGame()> m_load;
    GameThread& m_thread;
    GameThread::Launch m_launch;
    FolderWatcher m_watcher;
    LatestJob m_compiler;
};

} // namespace tidepool
