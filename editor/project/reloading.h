#pragma once

namespace tidepool {

class Documents;
class Project;
class RunningGame;

/// Has the running game take each version of its files that is saved and has no errors.
void reloadOnSave(Documents& documents, Project& project, RunningGame& game);

} // namespace tidepool
