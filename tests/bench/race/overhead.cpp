#include "tests/bench/race/race.h"
#include "tests/bench/runner/samples.h"
#include "tests/bench/workloads/compiled_workload.h"
#include "tests/bench/workloads/many_systems.h"

#include <fmt/core.h>

namespace tidepool {
namespace {

constexpr int smallSystems = 200;
constexpr int smallArchetypes = 50;
constexpr int entitiesInEach = 20;

/// Every system must then list its chunks again, in each tick.
constexpr std::string_view replacingSystem = R"(component Mayfly { int born; }
event(Spawned) Hatch(with Main) { Spawn(Mayfly); }
system Replace(with Mayfly) { this.Destroy(); Spawn(Mayfly); }
)";

void timeSmallSystems(std::string_view title, const std::string& source)
{
    constexpr int rounds = 20;
    constexpr int ticksInTurn = 100;
    const CompiledGame compiled(source);
    const std::array games{compiled.start(1), compiled.start(2)};
    std::array<Samples, 2> ticks;
    for (int turn = 0; turn < rounds * 2; ++turn) {
        for (int tick = 0; tick < ticksInTurn; ++tick)
            ticks[turn % 2].take([&] { games[turn % 2]->tick(); });
    }
    constexpr double scale = 1e9 / (smallSystems * smallArchetypes);
    fmt::print("  {:<34}{:>5.1f} ns, and {:.1f} on two threads\n", title, ticks[0].medianSeconds() * scale,
               ticks[1].medianSeconds() * scale);
}

} // namespace

void timeOverhead()
{
    fmt::print("\n{} systems over {} entities in {} archetypes: a tick, work included, for each system and "
               "archetype (30)\n",
               smallSystems, smallArchetypes * entitiesInEach, smallArchetypes);
    const std::string source = gameOfSmallSystems(smallSystems, smallArchetypes, entitiesInEach);
    timeSmallSystems("The same entities", source);
    timeSmallSystems("One more is replaced in each tick", source + std::string(replacingSystem));
}

} // namespace tidepool
