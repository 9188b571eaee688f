#include "tests/bench/race/heats.h"

#include "tests/bench/race/progress.h"
#include "tests/bench/runner/samples.h"

#include <map>
#include <stdexcept>

namespace tidepool {
namespace {

using RaceClock = std::chrono::steady_clock;

constexpr std::chrono::milliseconds shortestHeat(40);
constexpr std::chrono::seconds shortestFinal(2);
constexpr std::size_t fewestRounds = 5;

void checkDigest(const BenchWorkload& workload, const Contender& contender, Simulation& simulation)
{
    if (const std::uint64_t digest = simulation.digest(); digest != workload.digest) {
        throw std::runtime_error(fmt::format("{}: \"{}\" ends with the digest {:x}, not {:x}", workload.name,
                                             contender.name, digest, workload.digest));
    }
}

/// The median tick, which a disturbance of so short a heat moves less than the mean.
double runHeat(const BenchWorkload& workload, const Contender& form)
{
    showProgress(fmt::format("{}: trying {}", workload.name, form.name));
    Samples ticks;
    const auto end = RaceClock::now() + shortestHeat;
    do {
        const auto simulation = form.start(workload.count);
        for (int tick = 0; tick < workload.ticks; ++tick)
            ticks.take([&] { simulation->tick(); });
        checkDigest(workload, form, *simulation);
    } while (RaceClock::now() < end);
    return ticks.medianSeconds();
}

void takeTurn(const BenchWorkload& workload, const Contender& contender, Samples& runs)
{
    const auto simulation = contender.start(workload.count);
    runs.take([&] {
        for (int tick = 0; tick < workload.ticks; ++tick)
            simulation->tick();
    });
    if (runs.count() == 1)
        checkDigest(workload, contender, *simulation);
}

} // namespace

std::vector<Contender> fastestForms(const BenchWorkload& workload, const std::vector<Contender>& forms,
                                    std::size_t count)
{
    std::multimap<double, const Contender*> byTime;
    for (const Contender& form : forms)
        byTime.emplace(runHeat(workload, form), &form);
    std::vector<Contender> fastest;
    for (const auto& [seconds, form] : byTime) {
        if (fastest.size() < count)
            fastest.push_back(*form);
    }
    return fastest;
}

std::vector<double> timeInTurns(const BenchWorkload& workload, const std::vector<Contender>& contenders)
{
    // Taking turns spreads the machine's moods over all of them alike.
    std::vector<Samples> runs(contenders.size());
    const auto end = RaceClock::now() + shortestFinal;
    for (std::size_t round = 1; round <= fewestRounds || RaceClock::now() < end; ++round) {
        showProgress(fmt::format("{}: round {}", workload.name, round));
        for (std::size_t i = 0; i < contenders.size(); ++i)
            takeTurn(workload, contenders[i], runs[i]);
    }
    showProgress("");

    std::vector<double> seconds;
    for (const Samples& samples : runs)
        seconds.push_back(samples.medianSeconds() / workload.ticks);
    return seconds;
}

} // namespace tidepool
