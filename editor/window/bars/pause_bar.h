#pragma once

#include "editor/window/bars/bar.h"

namespace tidepool {

class RunningGame;

/// Says why the game has paused itself, when that is no fault.
class PauseBar final : public Bar {
public:
    explicit PauseBar(RunningGame& game);
};

} // namespace tidepool
