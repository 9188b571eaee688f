#include "core/runtime/recording/digests.h"

#include "core/runtime/game.h"
#include "core/runtime/history/playhead.h"
#include "core/runtime/world/portable_names.h"

namespace tidepool {
namespace {

/// Fewer are done sooner than optimised code is built.
constexpr int ticksWorthOptimizing = 1000;
/// A recording may well end in an endless loop.
constexpr std::chrono::seconds longestDigestedTick{3};

} // namespace

void takeDigests(MatchRecording& recording, const std::shared_ptr<const Program>& program,
                 const std::stop_token& stop, std::atomic<int>& ticksDone)
{
    for (RecordedTick& tick : recording.ticks)
        tick.digest.reset();
    const std::optional<SceneId> scene = findScene(*program, recording.start.scene);
    if (!program->cDeclarations.empty() || !scene || program->startsLocally(*scene))
        return;

    Game game(program, {.threading = {.threads = 1},
                        .optimize = recording.length() < ticksWorthOptimizing ? Optimize::No : Optimize::Yes,
                        .startScene = recording.start.scene,
                        .history = HistoryOptions{.budget = 0, .keepsDigests = true}});
    game.limitTime(longestDigestedTick);
    const std::stop_callback interruption(stop, [&] { game.interrupt("it is no longer wanted"); });
    game.start({}, &recording);
    for (int tick = 0; tick < recording.length() && !game.fault() && !stop.stop_requested(); ++tick) {
        game.tick();
        recording.ticks[tick].digest = game.playhead().history()->recording().ticks[tick].digest;
        ticksDone = tick + 1;
    }
}

} // namespace tidepool
