#include "core/runtime/recording/run_recording.h"

#include "core/runtime/game.h"
#include "core/runtime/history/playhead.h"

namespace tidepool {

RunRecording RunRecording::of(Game& game, std::string startScene)
{
    const History& history = *game.playhead().history();
    RunRecording run{std::move(startScene), history.earlierMatches(), game.hasMatch()};
    if (history.status().serial > 0)
        run.matches.push_back(history.recording());
    return run;
}

int RunRecording::tickCount() const
{
    int count = 0;
    for (const MatchRecording& match : matches)
        count += match.length();
    return count;
}

} // namespace tidepool
