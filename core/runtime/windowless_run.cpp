#include "core/runtime/windowless_run.h"

#include "core/base/overloaded.h"

namespace tidepool {
namespace {

void runTicks(Game& game, const RunTicks& ticks)
{
    if (game.startsLocally())
        throw GameError("the game starts in a local scene, so there is no match to tick: "
                        "name a scene of the match with --scene, or use --frames");
    game.start();
    for (int tick = 0; tick < ticks.count && !game.fault(); ++tick)
        game.tick();
}

void runFrames(Game& game, const RunFrames& frames)
{
    constexpr float frameSeconds = 1.0F / 60;
    game.start(frames.size);
    for (int done = 0; done < frames.count && !game.fault(); ++done) {
        if (frames.before)
            frames.before(done + 1);
        const auto picture = game.frame(frameSeconds, frames.size);
        if (game.fault() || (frames.after && !frames.after(done + 1, *picture)))
            return;
    }
}

} // namespace

void runWindowless(Game& game, const RunLength& length, std::chrono::milliseconds timeLimit)
{
    game.limitTime(timeLimit);
    std::visit(Overloaded{[&](const RunTicks& ticks) { runTicks(game, ticks); },
                          [&](const RunFrames& frames) { runFrames(game, frames); }},
               length);
}

} // namespace tidepool
