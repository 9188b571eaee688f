#include "core/jit/instruction_set.h"
#include "tests/bench/race/progress.h"
#include "tests/bench/race/race.h"

#include <algorithm>
#include <fstream>
#include <thread>

namespace {

std::string processorName()
{
    std::ifstream info("/proc/cpuinfo");
    for (std::string line; std::getline(info, line);) {
        if (line.starts_with("model name"))
            return line.substr(std::min(line.find(':') + 2, line.size()));
    }
    return "An unknown processor";
}

/// What generated code may use. The rivals always have all that the processor has.
std::string_view widestInstructions()
{
    std::string_view widest = "not x86-64";
    for (const tidepool::InstructionSet set : tidepool::allInstructionSets) {
        if (tidepool::processorHas(set) && set <= tidepool::instructionSetCap().value_or(set))
            widest = nameOf(set);
    }
    return widest;
}

} // namespace

int main(int argc, char** argv)
{
    using namespace tidepool;
    std::setvbuf(stdout, nullptr, _IOLBF, 0);
    const std::vector<std::string_view> words(argv + 1, argv + argc);
    const auto isWanted = [&](std::string_view name) {
        const auto isInName = [&](std::string_view word) { return name.find(word) != name.npos; };
        return words.empty() || std::ranges::any_of(words, isInName);
    };

    std::vector<BenchWorkload> workloads = benchWorkloads();
    std::erase_if(workloads, [&](const BenchWorkload& workload) { return !isWanted(workload.name); });
    if (workloads.empty() && !isWanted("overhead") && !isWanted("growth")) {
        fmt::print(stderr, "Nothing has such a name. There are:\n");
        for (const BenchWorkload& workload : benchWorkloads())
            fmt::print(stderr, "  {}\n", workload.name);
        fmt::print(stderr, "  overhead\n  growth\n");
        return 2;
    }

    fmt::print("{}, {} threads, {}\n", processorName(), std::thread::hardware_concurrency(),
               widestInstructions());
    try {
        if (!workloads.empty())
            raceWorkloads(workloads);
        if (isWanted("overhead"))
            timeOverhead();
        if (isWanted("growth"))
            timeGrowth();
    } catch (const std::exception& error) {
        showProgress("");
        fmt::print(stderr, "{}\n", error.what());
        return 1;
    }
    return 0;
}
