#include "tests/cases/runner/run_check.h"

#include "core/runtime/natives/all_natives.h"
#include "core/runtime/windowless_run.h"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

namespace tidepool {
namespace {

using Lines = std::vector<std::string>;

bool asksForRun(const Directives& directives)
{
    return directives.has("ticks") || directives.has("frames");
}

std::string checkOutput(Lines printed, const Directives& directives)
{
    Lines expected;
    for (const Directive& directive : directives.named("expect"))
        expected.push_back(directive.text);
    if (directives.has("allow-extra-output") || !asksForRun(directives))
        std::erase_if(printed,
                      [&](const std::string& line) { return std::ranges::count(expected, line) == 0; });
    if (printed == expected)
        return {};

    const auto [got, wanted] = std::ranges::mismatch(printed, expected);
    return fmt::format("line {} of the output is {}, but should be {}\n", got - printed.begin() + 1,
                       got == printed.end() ? "missing" : "'" + *got + "'",
                       wanted == expected.end() ? "missing" : "'" + *wanted + "'");
}

std::string checkFault(const std::optional<GameFault>& fault, const Directives& directives,
                       const Sources& sources)
{
    if (!fault)
        return directives.has("fault") ? "it ended without a fault\n" : "";
    const auto matches = [&](const Directive& directive) {
        return directive.isOnLineOf(fault->range, sources) &&
               fault->reason.find(directive.text) != std::string::npos;
    };
    if (std::ranges::any_of(directives.named("fault"), matches))
        return {};
    return "unexpected fault: " + render(fault->diagnostic(), sources);
}

struct RunOutcome {
    std::string failures;
    /// 0 after a fault, since threads may have run different parts of the abandoned tick.
    std::uint64_t hash = 0;
};

RunOutcome runOnce(const std::shared_ptr<const Program>& program, GameOptions options,
                   const RunLength& length, const Directives& directives)
{
    Lines printed;
    options.log = [&](const LogLine& logged) {
        std::istringstream lines(logged.text + '\n');
        for (std::string line; std::getline(lines, line);)
            printed.push_back(line);
    };
    const auto limits = directives.named("time-limit");
    Game game(program, std::move(options));
    runWindowless(game, length,
                  std::chrono::milliseconds(limits.empty() ? 60'000 : std::stoi(limits[0].text)));

    std::string failures =
        checkFault(game.fault(), directives, *program->sources) + checkOutput(printed, directives);
    if (game.fault())
        return {failures};
    for (const std::string& damage : game.validate())
        failures += "damaged storage: " + damage + '\n';
    return {failures, game.hash()};
}

} // namespace

std::string checkRuns(const std::shared_ptr<const Program>& program, const Directives& directives)
{
    std::vector<RunLength> lengths;
    for (const Directive& ticks : directives.named("ticks"))
        lengths.emplace_back(RunTicks{std::stoi(ticks.text)});
    for (const Directive& frames : directives.named("frames"))
        lengths.emplace_back(RunFrames{std::stoi(frames.text)});
    if (lengths.empty() && !program->startScene)
        return {};
    // A case about warnings or the schedule is a program too, and must run alike in every mode.
    if (lengths.empty())
        lengths.emplace_back(RunFrames{2});

    const auto optimized = std::make_shared<const Executable>(program, allNatives(), Optimize::Yes);
    const std::vector<std::pair<std::string_view, GameOptions>> modes{
        {"on one thread", {.threading = {1}, .executable = optimized}},
        {"on two threads", {.threading = Threading::eager(2), .executable = optimized}},
        {"unoptimised", {.threading = {1}, .optimize = Optimize::No}},
    };
    for (const RunLength& length : lengths) {
        std::optional<std::uint64_t> firstHash;
        for (const auto& [name, options] : modes) {
            const RunOutcome outcome = runOnce(program, options, length, directives);
            if (!outcome.failures.empty())
                return fmt::format("{}: {}", name, outcome.failures);
            if (firstHash.value_or(outcome.hash) != outcome.hash)
                return fmt::format("{}: the hash is another than {}\n", name, modes[0].first);
            firstHash = outcome.hash;
        }
    }
    return {};
}

} // namespace tidepool
