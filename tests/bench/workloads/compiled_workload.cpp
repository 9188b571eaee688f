#include "tests/bench/workloads/compiled_workload.h"

#include "core/ecs/query.h"
#include "core/lang/compile.h"
#include "core/runtime/natives/all_natives.h"
#include "core/runtime/world/running_world.h"
#include "tests/bench/workloads/digest.h"

#include <fstream>
#include <iterator>

namespace tidepool {
namespace {

std::shared_ptr<const Program> compileBenchGame(const std::string& source)
{
    Sources sources;
    sources.add("game.tide", source);
    const Compilation compilation = compile(std::move(sources));
    if (!compilation.diagnostics.empty())
        throw GameError(render(compilation.diagnostics.front(), *compilation.sources));
    return compilation.program;
}

std::string readGamePart(const std::string& name)
{
    std::ifstream file(std::filesystem::path(BENCH_GAMES) / (name + ".tide"));
    if (!file)
        throw GameError("cannot read " + name + ".tide");
    return {std::istreambuf_iterator<char>(file), {}};
}

class GameSimulation final : public Simulation {
public:
    GameSimulation(std::unique_ptr<Game> game, WorkloadGame digested)
        : m_game(std::move(game)), m_digested(std::move(digested))
    {}

    void tick() override { m_game->tick(); }

    std::uint64_t digest() override
    {
        const World& world = m_game->worlds().match->storage();
        const ComponentId component = m_game->program().findComponent(m_digested.component).value();
        const std::optional<ComponentId> tag = m_game->program().findComponent(m_digested.tag);
        Value value = Value::defaultOf(world.typeOf(component));
        std::uint64_t sum = 0;
        for (const Entity entity : Query(world, {.with = {component}}).entities()) {
            world.read(entity, component, value.bytes());
            const std::uint32_t numbers = digestOf({value.bytes(), m_digested.numbers * sizeof(float)});
            sum += tag ? mix(numbers, world.has(entity, *tag) ? 1 : 0) : numbers;
        }
        return sum;
    }

private:
    std::unique_ptr<Game> m_game;
    WorkloadGame m_digested;
};

} // namespace

CompiledGame::CompiledGame(const std::string& source)
    : program(compileBenchGame(source)),
      executable(std::make_shared<Executable>(program, allNatives(), Optimize::Yes))
{}

std::unique_ptr<Game> CompiledGame::start(unsigned threads) const
{
    auto game =
        std::make_unique<Game>(program, GameOptions{.threading = {threads}, .executable = executable});
    game->start();
    return game;
}

std::string sourceOf(const BenchWorkload& workload)
{
    std::string source =
        fmt::format("const int Count = {};\n", workload.count) + readGamePart("parts/scatter");
    for (const std::string& name : workload.game.files)
        source += readGamePart(name);
    return source;
}

Contender tideContender(const BenchWorkload& workload, unsigned threads)
{
    return {threads == 1 ? "Tide" : fmt::format("Tide on {} threads", threads),
            [compiled = CompiledGame(sourceOf(workload)), game = workload.game, threads](std::uint32_t) {
                return std::make_unique<GameSimulation>(compiled.start(threads), game);
            }};
}

} // namespace tidepool
