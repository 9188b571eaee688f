#include "editor/window/bars/pause_bar.h"

#include "editor/project/running_game.h"
#include "editor/widgets/wording.h"

namespace tidepool {

PauseBar::PauseBar(RunningGame& game) : Bar("pause", Tone::Question)
{
    addButton("Resume", "resume", [&game] { game.play(); });
    const auto refresh = [this, &game] {
        const std::string& reason = game.report().pauseReason;
        setVisible(game.state() == PlayState::Paused && !reason.empty());
        if (!isHidden())
            setWords("The game has paused itself", toQString(reason));
    };
    connect(&game, &RunningGame::updated, this, refresh);
    connect(&game, &RunningGame::stateChanged, this, refresh);
}

} // namespace tidepool
