#pragma once

namespace tidepool {

class RunningGame;
class Selection;

/// An entity that code spawned is selected by its handle, which the next preview may give to another.
/// From now on the selection follows it into each new preview, or lets go of it.
void keepSpawnedSelected(RunningGame& game, Selection& selection);

} // namespace tidepool
