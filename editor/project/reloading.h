#pragma once

namespace tidepool {

class Documents;
class Project;
class RunningGame;

/// Has the running game take each version of its files that is saved and has no errors.
void reloadOnSave(Documents& documents, Project& project, RunningGame& game);

/// Starts the match again, replays what it recorded, and goes on from the tick that it stood at, paused if it
/// was. A game with nothing to replay is only restarted.
void restartAndReplay(RunningGame& game);

} // namespace tidepool
