#pragma once

namespace tidepool {

/// Plays a game of that many moving entities, of which some die and are spawned every tick if it `churns`.
/// Prints what the panels cost a frame, and how soon they answer. Throws if what it times goes wrong.
void timeLiveCrowd(int entities, bool churns);

} // namespace tidepool
