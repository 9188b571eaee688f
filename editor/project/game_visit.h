#pragma once

#include <functional>

class QObject;

namespace tidepool {

class Game;
class RunningGame;

/// Runs `look` on the game's thread, if there is a game, and then `done` here, unless `context` is gone by
/// then. Unlike RunningGame::ask, it also serves when the game announces that it has stopped.
void visitGame(RunningGame& game, QObject* context, std::function<void(Game&)> look,
               std::function<void()> done);

} // namespace tidepool
