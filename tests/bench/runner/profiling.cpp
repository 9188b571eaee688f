#include "core/lang/compile.h"
#include "core/runtime/game.h"
#include "core/runtime/profile/profile.h"
#include "tests/bench/runner/benchmarks.h"
#include "tests/bench/runner/samples.h"

#include <fmt/core.h>

namespace tidepool {
namespace {

constexpr int profiledSystems = 50;
constexpr int profiledEventsPerTick = 200;
constexpr std::size_t ticksInProfile = 600;
constexpr int ticksCompared = 1500;

std::shared_ptr<const Program> compileBusyGame(int entities)
{
    std::string source = fmt::format(R"(scene Main {{ }}
component Cell {{ float a; float b; }}
singleton Tally {{ int beats; }}
event Beat {{ }}
event(Spawned) Fill(with Main) {{ for (var i = 0; i < {}; i++) Spawn(Cell {{ a = i }}); }}
system Drum() {{ for (var i = 0; i < {}; i++) Send(Beat); }}
event(Beat) Count(mut Tally tally) {{ tally.beats += 1; }}
)",
                                     entities, profiledEventsPerTick);
    for (int system = 0; system < profiledSystems; ++system)
        source += fmt::format("system Stir{0}(mut Cell cell) {{ cell.b = cell.b * 0.5 + cell.a * {0}; }}\n",
                              system);
    Sources sources;
    sources.add("busy.tide", std::move(source));
    const Compilation compilation = compile(std::move(sources));
    if (!compilation.program)
        throw GameError(render(compilation.diagnostics.front(), *compilation.sources));
    return compilation.program;
}

int entitiesForAMillisecond()
{
    constexpr int guess = 100'000;
    Game game(compileBusyGame(guess), {.threading = {1}});
    game.start();
    Samples ticks;
    while (ticks.count() < 50)
        ticks.take([&] { game.tick(); });
    return std::max(static_cast<int>(guess * 1e-3 / ticks.medianSeconds()), 1);
}

} // namespace

void timeProfiling()
{
    const std::shared_ptr<const Program> program = compileBusyGame(entitiesForAMillisecond());
    for (const unsigned threads : {1U, 2U}) {
        Game plain(program, {.threading = {threads}});
        Game profiled(
            program, {.threading = {threads}, .profile = std::make_shared<Profile>(program, ticksInProfile)});
        plain.start();
        profiled.start();
        Samples without;
        Samples with;
        for (int tick = 0; tick < ticksCompared; ++tick) {
            without.take([&] { plain.tick(); });
            with.take([&] { profiled.tick(); });
        }
        if (plain.fault() || plain.hash() != profiled.hash())
            throw GameError("the two games did not end well and alike");
        fmt::print("  {:<36}{:>9.2f} us a tick, {:.2f} profiled {:>7.3f}x\n",
                   threads == 1 ? "one thread" : "two threads", without.medianSeconds() * 1e6,
                   with.medianSeconds() * 1e6, with.medianSeconds() / without.medianSeconds());
    }
}

} // namespace tidepool
