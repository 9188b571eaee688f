#include "core/runtime/reload/replaying.h"

#include "core/runtime/game.h"
#include "core/runtime/history/playhead.h"

namespace tidepool {

void replayFromStart(Game& game)
{
    const HistoryStatus status = game.playhead().status();
    if (status.serial == 0)
        return;
    MatchRecording recording = game.playhead().history()->recording();
    // This time the ticks are meant to end otherwise.
    for (RecordedTick& tick : recording.ticks)
        tick.digest.reset();
    game.replay(std::move(recording));
    game.playhead().seek(status.goal.value_or(status.position));
}

} // namespace tidepool
