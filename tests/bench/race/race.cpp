#include "tests/bench/race/race.h"

#include "tests/bench/race/heats.h"
#include "tests/bench/workloads/compiled_workload.h"

#include <fmt/core.h>

#include <algorithm>

namespace tidepool {
namespace {

/// A heat is short, so the runner-up gets its chance too.
constexpr std::size_t enttFinalists = 2;
/// One thread and two differ by this much when they do the very same.
constexpr double threadNoise = 0.05;

constexpr std::string_view raceRow = "{:<16}{:>9}{:>9}{:>9}{:>11}{:>8} {:<9}{:>6} {:<9}{}\n";

std::string inMicroseconds(double seconds)
{
    return fmt::format("{:.{}f}", seconds * 1e6, seconds < 100e-6 ? 1 : 0);
}

std::string targetText(double target, bool isMet)
{
    return target == 0 ? "" : fmt::format("({}){}", target, isMet ? "" : " !");
}

void raceWorkload(const BenchWorkload& workload)
{
    enum Place : std::uint8_t { Tide, TwoThreads, Array, FirstEntt };
    std::vector<Contender> finalists{tideContender(workload, 1), tideContender(workload, 2),
                                     fastestForms(workload, arrayContenders(workload.kind), 1).front()};
    for (const Contender& form : fastestForms(workload, enttContenders(workload.kind), enttFinalists))
        finalists.push_back(form);
    const std::vector<double> seconds = timeInTurns(workload, finalists);

    // Without EnTT the ratio is to the array, and has no target.
    const bool hasEntt = seconds.size() > FirstEntt;
    const auto rival = hasEntt ? std::min_element(&seconds[FirstEntt], &seconds.back() + 1) : &seconds[Array];
    const double ratio = *rival / seconds[Tide];
    const double gain = seconds[Tide] / seconds[TwoThreads];
    const double leastGain = workload.targetThreadGain == 1 ? 1 - threadNoise : workload.targetThreadGain;
    fmt::print(raceRow, workload.name, hasEntt ? inMicroseconds(*rival) : "-", inMicroseconds(seconds[Array]),
               inMicroseconds(seconds[Tide]), inMicroseconds(seconds[TwoThreads]),
               fmt::format("{:.2f}", ratio),
               hasEntt ? targetText(workload.targetRatio, ratio >= workload.targetRatio) : "",
               fmt::format("{:.2f}", gain), targetText(workload.targetThreadGain, gain >= leastGain),
               finalists[rival - seconds.data()].name);
}

} // namespace

void raceWorkloads(std::span<const BenchWorkload> workloads)
{
    const bool hasEntt = !enttContenders(WorkloadKind::Particles).empty();
    if (!hasEntt)
        fmt::print("\nThe build did not find EnTT: see tests/bench/README.md.");
    fmt::print("\nMedian microseconds a tick. Ratio: {} over Tide. Gain: one thread over two.\n"
               "Targets stand in brackets, and ! marks a miss; those of ratios are set for AVX-512.\n\n",
               hasEntt ? "EnTT" : "the array");
    fmt::print(raceRow, "Workload", "EnTT", "Array", "Tide", "2 threads", "Ratio", "", "Gain", "",
               "Best form");
    for (const BenchWorkload& workload : workloads)
        raceWorkload(workload);
    fmt::print("All digests are right.\n");
}

} // namespace tidepool
