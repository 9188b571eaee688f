#include "tests/bench/runner/benchmarks.h"
#include "tests/bench/runner/samples.h"
#include "tests/bench/workloads/compiled_workload.h"

#include <fmt/core.h>

namespace tidepool {
namespace {

constexpr std::size_t fewestRounds = 9;
constexpr std::chrono::seconds shortestRace(3);

void takeTurn(const BenchWorkload& workload, const Contender& contender, Samples& samples)
{
    const auto simulation = contender.start(workload.entityCount);
    samples.take([&] {
        for (int tick = 0; tick < workload.ticks; ++tick)
            simulation->tick();
    });
    if (samples.count() > 1)
        return;
    if (const std::uint64_t digest = simulation->digest(); digest != workload.digest) {
        throw std::runtime_error(
            fmt::format("{} ends with the digest {:x}, not {:x}", contender.name, digest, workload.digest));
    }
}

} // namespace

void raceContenders(const BenchWorkload& workload)
{
    const CompiledWorkload compiled(workload);
    std::vector<Contender> contenders = workload.baselines;
    contenders.push_back({"Tide, one thread", [&](std::uint32_t) { return compiled.start(1); }});
    contenders.push_back({"Tide, two threads", [&](std::uint32_t) { return compiled.start(2); }});

    // Taking turns spreads the machine's moods over all of them alike.
    std::vector<Samples> samples(contenders.size());
    const auto end = std::chrono::steady_clock::now() + shortestRace;
    while (samples[0].count() < fewestRounds || std::chrono::steady_clock::now() < end) {
        for (std::size_t i = 0; i < contenders.size(); ++i)
            takeTurn(workload, contenders[i], samples[i]);
    }

    double best = samples[0].medianSeconds();
    for (std::size_t i = 1; i < workload.baselines.size(); ++i)
        best = std::min(best, samples[i].medianSeconds());
    for (std::size_t i = 0; i < contenders.size(); ++i) {
        const double seconds = samples[i].medianSeconds();
        fmt::print("  {:<36}{:>9.2f} us a tick {:>6.2f}x\n", contenders[i].name,
                   seconds * 1e6 / workload.ticks, best / seconds);
    }
}

} // namespace tidepool
