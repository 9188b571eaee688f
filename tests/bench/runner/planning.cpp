#include "core/schedule/report.h"
#include "tests/bench/runner/benchmarks.h"
#include "tests/bench/runner/samples.h"
#include "tests/bench/workloads/digest.h"

#include <fmt/core.h>

namespace tidepool {
namespace {

/// Each writes one component and reads two. The fewer the components, the more waits.
std::vector<SystemDescription> manySystems(std::uint32_t count, std::uint32_t componentCount)
{
    std::vector<SystemDescription> systems(count);
    for (std::uint32_t i = 0; i < count; ++i) {
        systems[i] = {.name = fmt::format("S{}", i), .isPerEntity = true, .archetypes = {0}};
        for (std::uint32_t parameter = 0; parameter < 3; ++parameter) {
            const std::uint32_t id = mix(i, parameter) % componentCount;
            systems[i].accesses.push_back({{Resource::Kind::Component, id, fmt::format("C{}", id)},
                                           parameter == 0 ? Access::Mode::Write : Access::Mode::Read});
        }
    }
    return systems;
}

} // namespace

void timePlanning()
{
    for (const auto& [count, componentCount] : {std::pair(300U, 100U), {3000U, 100U}, {3000U, 3U}}) {
        const auto systems = manySystems(count, componentCount);
        Samples samples;
        while (samples.count() < 3)
            samples.take([&] { reportSystems(Plan(systems), "bench", {}); });
        fmt::print("  {:<36}{:>9.0f} ms\n", fmt::format("{} systems on {} components", count, componentCount),
                   samples.medianSeconds() * 1e3);
    }
}

} // namespace tidepool
