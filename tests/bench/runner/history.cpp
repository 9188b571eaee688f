#include "core/lang/compile.h"
#include "core/runtime/game.h"
#include "core/runtime/history/playhead.h"
#include "tests/bench/runner/benchmarks.h"
#include "tests/bench/runner/samples.h"

#include <fmt/core.h>

#include <random>

namespace tidepool {
namespace {

constexpr int ticksInTenMinutes = 10 * 60 * 60;

/// 10,000 entities whose place and speed all change in every tick, with `rounds` of work each.
std::shared_ptr<const Program> compileSwarm(int rounds)
{
    Sources sources;
    sources.add("swarm.tide", fmt::format(R"(scene Main {{ }}
component Mote {{ float3 velocity; }}
input Pad {{ float push; Sample(Devices devices) {{ push = devices.mouse.position.x; }} }}
event(Spawned) Fill(with Main)
{{
    for (var i = 0; i < 10000; i++) Spawn(Transform {{ localPosition = Random.NextFloat3() * 50 }}, Mote);
}}
system Steer(mut Mote mote, Transform transform, Pad pad)
{{
    mut var pull = transform.localPosition;
    for (var i = 0; i < {}; i++) pull = pull / Math.Sqrt(1 + Math.Dot(pull, pull)) + pull * 0.5;
    mote.velocity += (pad.push - pull) * 0.01;
}}
system Move(mut Transform transform, Mote mote) {{ transform.localPosition += mote.velocity; }}
)",
                                          rounds));
    const Compilation compilation = compile(std::move(sources));
    if (!compilation.program)
        throw GameError(render(compilation.diagnostics.front(), *compilation.sources));
    return compilation.program;
}

std::shared_ptr<const Program> swarmOfAMillisecond()
{
    for (int rounds = 1;; rounds += 1 + rounds / 4) {
        std::shared_ptr<const Program> program = compileSwarm(rounds);
        Game game(program, {.threading = {1}});
        game.start();
        Samples ticks;
        while (ticks.count() < 50)
            ticks.take([&] { game.tick(); });
        if (ticks.medianSeconds() >= 0.95e-3)
            return program;
    }
}

double megabytes(std::size_t bytes)
{
    return static_cast<double>(bytes) / (1 << 20);
}

void timeSeeks(Game& game, int first)
{
    std::mt19937 random(1);
    const int last = game.tickCount();
    Samples seeks;
    while (seeks.count() < 200)
        seeks.take([&] { game.seek(first + static_cast<int>(random() % (last - first + 1))); });
    fmt::print("  {:<36}{:>9.1f} ms, {:.1f} at most\n", "seek to any tick", seeks.medianSeconds() * 1e3,
               seeks.longestSeconds() * 1e3);
}

} // namespace

void timeHistory()
{
    const std::shared_ptr<const Program> program = swarmOfAMillisecond();
    Game plain(program, {.threading = {1}, .keepsProvenance = true});
    Game kept(program, {.threading = {1}, .keepsProvenance = true, .history = HistoryOptions()});
    Game digested(program, {.threading = {1}, .history = HistoryOptions{.budget = 0, .keepsDigests = true}});
    std::array<Samples, 3> ticks;
    const std::array games{&plain, &kept, &digested};
    for (Game* game : games)
        game->start();
    constexpr int ticksCompared = 4000;
    for (int tick = 0; tick < ticksCompared; ++tick) {
        for (std::size_t index = 0; index < games.size(); ++index)
            ticks[index].take([&] { games[index]->tick(); });
    }
    if (plain.fault() || plain.hash() != kept.hash() || plain.hash() != digested.hash())
        throw GameError("the games did not end well and alike");
    // Means, since a keyframe is rare and dear.
    fmt::print("  {:<36}{:>9.2f} ms a tick\n", "without history", ticks[0].meanSeconds() * 1e3);
    fmt::print("  {:<36}{:>9.3f}x\n", "with history, as in the editor",
               ticks[1].meanSeconds() / ticks[0].meanSeconds());
    fmt::print("  {:<36}{:>9.3f}x\n", "with digests, as with --record",
               ticks[2].meanSeconds() / ticks[0].meanSeconds());

    while (kept.tickCount() < ticksInTenMinutes)
        kept.tick();
    const HistoryStatus status = kept.playhead().status();
    fmt::print("  {:<36}{:>9.0f} MB of {:.0f}\n", "ten minutes take", megabytes(status.byteCount),
               megabytes(status.budget));
    timeSeeks(kept, 0);
}

} // namespace tidepool
