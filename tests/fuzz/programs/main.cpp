#include "tests/fuzz/programs/comparison.h"
#include "tests/fuzz/programs/generator.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <chrono>
#include <filesystem>
#include <fstream>
#include <random>
#include <sstream>
#include <vector>

namespace tidepool::generator {
namespace {

constexpr const char* usage = R"(Usage: fuzz_programs --seeds FIRST LAST    compare the runs of these programs
       fuzz_programs --seconds N [FIRST]   the same for so long, from that seed or one by chance
       fuzz_programs --print SEED          write one program to stdout
       fuzz_programs FILE.tide             compare the runs of a saved program
A program that fails is left in the current folder, as seed_N.tide.
)";

/// Below it, the generator has stopped testing what it is for.
constexpr int leastPercentVectorized = 20;
constexpr int fewestSystemsToJudge = 15;

int checkSeeds(std::uint64_t first, std::uint64_t last, std::chrono::seconds patience)
{
    const auto deadline = std::chrono::steady_clock::now() + patience;
    int programs = 0;
    int findings = 0;
    int faults = 0;
    int systems = 0;
    int vectorized = 0;
    for (std::uint64_t seed = first; seed <= last && std::chrono::steady_clock::now() < deadline; ++seed) {
        // Written beforehand, so that a crash leaves it behind too.
        const std::filesystem::path file = std::filesystem::absolute(fmt::format("seed_{}.tide", seed));
        const std::string source = generateProgram(seed);
        std::ofstream(file) << source;
        const Verdict verdict = compareRuns(source);
        if (verdict.finding.empty())
            std::filesystem::remove(file);
        else
            fmt::print(stderr, "{}: {}\n", file.string(), verdict.finding);
        ++programs;
        findings += verdict.finding.empty() ? 0 : 1;
        faults += verdict.hasFaulted ? 1 : 0;
        systems += verdict.systemCount;
        vectorized += verdict.vectorizedCount;
    }
    fmt::print(
        "{} programs from seed {}: {} findings, {} ended in an assertion, {} of {} systems vectorised\n",
        programs, first, findings, faults, vectorized, systems);
    const bool isBlunt =
        systems >= fewestSystemsToJudge && vectorized * 100 < systems * leastPercentVectorized;
    if (isBlunt)
        fmt::print(stderr, "at least {}% of the systems should be vectorised\n", leastPercentVectorized);
    return findings > 0 || isBlunt ? 1 : 0;
}

int checkFile(const std::string& path)
{
    std::ostringstream source;
    if (!(source << std::ifstream(path).rdbuf())) {
        fmt::print(stderr, "cannot read {}\n", path);
        return 2;
    }
    const std::string finding = compareRuns(source.str()).finding;
    fmt::print("{}: {}\n", path, finding.empty() ? "all runs agree" : finding);
    return finding.empty() ? 0 : 1;
}

/// Empty unless all of them are numbers.
std::vector<std::uint64_t> numbersIn(const std::vector<std::string_view>& words)
{
    std::vector<std::uint64_t> numbers;
    for (const std::string_view word : words) {
        const char* const end = word.data() + word.size();
        const auto [stop, error] = std::from_chars(word.data(), end, numbers.emplace_back());
        if (error != std::errc() || stop != end)
            return {};
    }
    return numbers;
}

int runCommand(const std::string& command, const std::vector<std::string_view>& rest)
{
    const std::vector<std::uint64_t> numbers = numbersIn(rest);
    if (command == "--seeds" && numbers.size() == 2)
        return checkSeeds(numbers[0], numbers[1], std::chrono::years(1));
    if (command == "--seconds" && (numbers.size() == 1 || numbers.size() == 2))
        return checkSeeds(numbers.size() == 2 ? numbers[1] : std::random_device()(), UINT64_MAX,
                          std::chrono::seconds(numbers[0]));
    if (command == "--print" && numbers.size() == 1) {
        fmt::print("{}", generateProgram(numbers[0]));
        return 0;
    }
    if (command.ends_with(".tide") && rest.empty())
        return checkFile(command);
    fmt::print(stderr, "{}", usage);
    return 2;
}

} // namespace
} // namespace tidepool::generator

int main(int argc, char** argv)
{
    return tidepool::generator::runCommand(argc > 1 ? argv[1] : "", {argv + std::min(argc, 2), argv + argc});
}
