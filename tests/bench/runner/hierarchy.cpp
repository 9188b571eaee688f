#include "core/lang/compile.h"
#include "core/runtime/game.h"
#include "core/runtime/world/running_world.h"
#include "tests/bench/runner/benchmarks.h"
#include "tests/bench/runner/samples.h"
#include "tests/bench/workloads/hierarchy_baseline.h"

#include <fmt/core.h>

#include <fstream>
#include <iterator>

namespace tidepool {
namespace {

constexpr std::uint32_t hierarchySize = 100'000;
constexpr int hierarchyTicks = 200;

std::shared_ptr<const Program> compileHierarchy(std::uint32_t fanout)
{
    std::ifstream file(BENCH_GAMES "/hierarchy.tide");
    Sources sources;
    sources.add("shape.tide",
                fmt::format("const int Count = {}; const int Fanout = {};", hierarchySize, fanout));
    sources.add("hierarchy.tide", {std::istreambuf_iterator<char>(file), {}});
    const Compilation compilation = compile(std::move(sources));
    if (!compilation.program)
        throw GameError(render(compilation.diagnostics.front(), *compilation.sources));
    return compilation.program;
}

/// Of each entity that has the component, in the order they were spawned.
template <class Plain>
std::vector<Plain> valuesBySlot(const World& world, ComponentId component)
{
    std::vector<Plain> values;
    for (std::uint32_t slot = 0; slot < world.entities().slotCount(); ++slot) {
        Plain value{};
        if (world.read(world.entities().inSlot(slot), component, reinterpret_cast<std::byte*>(&value)))
            values.push_back(value);
    }
    return values;
}

void raceHierarchy(std::string_view shape, std::uint32_t fanout)
{
    Game game(compileHierarchy(fanout), {.threading = {1}});
    game.start();
    const World& world = game.worlds().match->storage();
    std::vector<PlainNode> nodes;
    for (const auto& local : valuesBySlot<PlainNode::Local>(world, game.program().transform))
        nodes.push_back({local, (static_cast<std::uint32_t>(nodes.size()) - 1) / fanout});
    std::vector<PlainNode::Matrix> matrices(nodes.size());

    Samples tide;
    Samples plain;
    for (int tick = 0; tick < hierarchyTicks; ++tick) {
        tide.take([&] { game.tick(); });
        plain.take([&] { placeParentsFirst(nodes, matrices); });
    }
    if (valuesBySlot<PlainNode::Matrix>(world, game.program().findComponent("Placed").value()) != matrices)
        throw GameError("the game's matrices are not those of the plain loop");
    fmt::print("  {:<36}{:>9.1f} us a tick, {:.1f} by hand {:>7.2f}x as long\n", shape,
               tide.medianSeconds() * 1e6, plain.medianSeconds() * 1e6,
               tide.medianSeconds() / plain.medianSeconds());
}

} // namespace

void timeHierarchy()
{
    raceHierarchy("eight children each", 8);
    raceHierarchy("two children each", 2);
    raceHierarchy("one chain", 1);
}

} // namespace tidepool
