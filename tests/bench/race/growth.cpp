#include "tests/bench/race/heats.h"
#include "tests/bench/race/progress.h"
#include "tests/bench/race/race.h"
#include "tests/bench/runner/resident_memory.h"
#include "tests/bench/runner/samples.h"
#include "tests/bench/workloads/compiled_workload.h"

#include <malloc.h>

namespace tidepool {
namespace {

/// Without what the allocator keeps for later.
double megabytesInUse()
{
    malloc_trim(0);
    return residentMegabytes();
}

/// Reads and writes as many bytes as the particles have, and does next to nothing else.
class BareAdd final : public Simulation {
public:
    explicit BareAdd(std::size_t numbers) : m_numbers(numbers) {}

    void tick() override
    {
        for (std::uint32_t& number : m_numbers)
            ++number;
    }
    std::uint64_t digest() override { return m_numbers.front(); }

private:
    std::vector<std::uint32_t> m_numbers;
};

struct Cost {
    double seconds;
    double megabytes;
};

/// A contender that has begun, and what it has cost.
struct Footprint {
    Footprint(const Contender& contender, std::uint32_t count)
    {
        const double before = megabytesInUse();
        simulation = contender.start(count);
        // A game gives back what its start needed during the first ticks.
        for (int tick = 0; tick < 10; ++tick)
            simulation->tick();
        megabytes = megabytesInUse() - before;
    }

    void takeTurn()
    {
        for (int tick = 0; tick < 10; ++tick)
            ticks.take([&] { simulation->tick(); });
    }

    Cost cost() const { return {ticks.medianSeconds(), megabytes}; }

    std::unique_ptr<Simulation> simulation;
    double megabytes = 0;
    Samples ticks;
};

/// Of the plain loop, of Tide, and of a bare add.
std::array<Cost, 3> costsAt(std::uint32_t count, BenchWorkload workload, const Contender& array)
{
    showProgress(fmt::format("growth: {} particles", count));
    workload.count = count;
    Footprint plain(array, count);
    Footprint tide(tideContender(workload, 1), count);
    Footprint bare({"a bare add",
                    [&](std::uint32_t) {
                        return std::make_unique<BareAdd>(std::size_t{count} * workload.game.numbers);
                    }},
                   count);
    for (int round = 0; round < 5; ++round) {
        bare.takeTurn();
        plain.takeTurn();
        tide.takeTurn();
    }
    if (plain.simulation->digest() != tide.simulation->digest())
        throw std::runtime_error(fmt::format("Tide and the array differ at {} particles", count));
    showProgress("");
    return {plain.cost(), tide.cost(), bare.cost()};
}

void printGrowth(std::string_view name, Cost small, Cost large)
{
    fmt::print(
        "  {:<7}{:>6.0f} to {:>6.0f} us a tick, {:>4.1f} times{:>7.1f} to {:>5.1f} MB, {:>4.1f} times\n",
        name, small.seconds * 1e6, large.seconds * 1e6, large.seconds / small.seconds, small.megabytes,
        large.megabytes, large.megabytes / small.megabytes);
}

} // namespace

void timeGrowth()
{
    constexpr std::uint32_t fewer = 1'000'000;
    constexpr std::uint32_t more = 10'000'000;
    const BenchWorkload particles = benchWorkloads().front();
    const Contender array = fastestForms(particles, arrayContenders(particles.kind), 1).front();
    const auto [smallArray, smallTide, smallAdd] = costsAt(fewer, particles, array);
    const auto [largeArray, largeTide, largeAdd] = costsAt(more, particles, array);

    fmt::print("\nFrom 1,000,000 particles to 10,000,000\n");
    printGrowth("Array", smallArray, largeArray);
    printGrowth("Tide", smallTide, largeTide);
    printGrowth("An add", smallAdd, largeAdd);
    const auto fieldBytes = static_cast<double>(particles.game.numbers * sizeof(float));
    fmt::print("  An entity takes {:.1f} and {:.1f} bytes beyond its fields (24)\n",
               smallTide.megabytes * 1e6 / fewer - fieldBytes, largeTide.megabytes * 1e6 / more - fieldBytes);
}

} // namespace tidepool
