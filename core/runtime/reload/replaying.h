#pragma once

namespace tidepool {

class Game;

/// Starts the match again on the present code, with all that it has recorded, and sets out for the tick
/// that it stood at. Does nothing if the game keeps no history, or has had no match.
void replayFromStart(Game& game);

} // namespace tidepool
