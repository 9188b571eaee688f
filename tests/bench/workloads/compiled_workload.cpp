#include "tests/bench/workloads/compiled_workload.h"

#include "core/lang/compile.h"
#include "core/runtime/game.h"
#include "core/runtime/natives/all_natives.h"
#include "tests/bench/workloads/digest.h"

#include <fstream>
#include <iterator>

namespace tidepool {
namespace {

std::shared_ptr<const Program> compileWorkload(const BenchWorkload& workload)
{
    Sources sources;
    sources.add("count.tide", fmt::format("const int Count = {};", workload.entityCount));
    for (const std::string& name : {std::string("scatter.tide"), workload.game}) {
        std::ifstream file(std::filesystem::path(BENCH_GAMES) / name);
        if (!file)
            throw GameError("cannot read " + name);
        sources.add(name, {std::istreambuf_iterator<char>(file), {}});
    }
    const Compilation compilation = compile(std::move(sources));
    if (!compilation.diagnostics.empty())
        throw GameError(render(compilation.diagnostics.front(), *compilation.sources));
    return compilation.program;
}

class GameSimulation final : public Simulation {
public:
    GameSimulation(const CompiledWorkload& workload, unsigned threads)
        : m_game(workload.program, {.threading = {threads}, .executable = workload.executable}),
          m_digested(workload.digested)
    {
        m_game.start();
    }

    void tick() override { m_game.tick(); }

    std::uint64_t digest() override
    {
        std::uint64_t sum = 0;
        const auto entities = m_game.entities();
        for (const EntityList::Row& row : entities->match) {
            const auto entity = m_game.inspect({code::WorldKind::Match, row.entity});
            for (const auto& [component, value] : entity->components) {
                if (component == m_digested)
                    sum += digestOf({value.bytes(), value.type()->size});
            }
        }
        return sum;
    }

private:
    Game m_game;
    ComponentId m_digested;
};

} // namespace

CompiledWorkload::CompiledWorkload(const BenchWorkload& workload)
    : program(compileWorkload(workload)),
      executable(std::make_shared<Executable>(program, allNatives(), Optimize::Yes)),
      digested(program->findComponent(workload.component).value())
{}

std::unique_ptr<Simulation> CompiledWorkload::start(unsigned threads) const
{
    return std::make_unique<GameSimulation>(*this, threads);
}

} // namespace tidepool
