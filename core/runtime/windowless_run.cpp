#include "core/runtime/windowless_run.h"

#include "core/base/overloaded.h"
#include "core/runtime/recording/replay.h"

namespace tidepool {
namespace {

/// Returns whether the game can go on.
bool keepUp(Game& game, Replay* replay)
{
    if (replay)
        replay->follow(game);
    return !game.fault() && !(replay && replay->isOver());
}

void runTicks(Game& game, const RunTicks& ticks, Replay* replay)
{
    if (game.startsLocally() && !replay)
        throw GameError("the game starts in a local scene, so there is no match to tick: "
                        "name a scene of the match with --scene, or use --frames");
    game.start({}, replay ? replay->firstMatch().get() : nullptr);
    for (int tick = 0; keepUp(game, replay) && tick < ticks.count; ++tick)
        game.tick();
}

void runFrames(Game& game, const RunFrames& frames, Replay* replay)
{
    constexpr float frameSeconds = 1.0F / 60;
    game.start(frames.size, replay ? replay->firstMatch().get() : nullptr);
    for (int done = 0; done < frames.count && !game.fault(); ++done) {
        if (frames.before)
            frames.before(done + 1);
        const auto picture = game.frame(frameSeconds, frames.size);
        const bool goesOn = keepUp(game, replay);
        if (game.fault() || (frames.after && !frames.after(done + 1, *picture)) || !goesOn)
            return;
    }
}

} // namespace

void runWindowless(Game& game, const RunLength& length, std::chrono::milliseconds timeLimit, Replay* replay)
{
    game.limitTime(timeLimit);
    std::visit(Overloaded{[&](const RunTicks& ticks) { runTicks(game, ticks, replay); },
                          [&](const RunFrames& frames) { runFrames(game, frames, replay); }},
               length);
}

} // namespace tidepool
