#pragma once

#include <functional>

class QObject;

namespace tidepool {

class Game;
class RunningGame;

/// For when a game announces that it has stopped, which is too late to `ask` it. Runs `look` on the game's
/// thread, if there was a game, and then `done` here, unless `context` is gone by then.
void takeLastLook(RunningGame& game, QObject* context, std::function<void(Game&)> look,
                  std::function<void()> done);

} // namespace tidepool
