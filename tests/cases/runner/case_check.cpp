#include "tests/cases/runner/case_check.h"

#include "core/lang/analysis/planning.h"
#include "tests/cases/runner/directives.h"
#include "tests/cases/runner/run_check.h"

#include <QString>
#include <fmt/core.h>

#include <algorithm>

namespace tidepool {
namespace {

std::string checkIsComplete(const Directives& directives)
{
    const auto hasAny = [&](std::initializer_list<std::string_view> names) {
        return std::ranges::any_of(names, [&](std::string_view name) { return directives.has(name); });
    };
    if (!hasAny({"expect", "fault", "reject", "warn", "schedule", "schedule-not"}))
        return "it expects nothing\n";
    if (hasAny({"expect", "fault"}) && !hasAny({"ticks", "frames"}))
        return "it expects something of a run, but has no '// ticks:' or '// frames:'\n";
    if (hasAny({"reject"}) && hasAny({"ticks", "frames", "schedule", "schedule-not"}))
        return "it expects an error, so it can have no run and no schedule\n";
    return {};
}

std::string checkDiagnostics(const Compilation& compilation, const Directives& directives)
{
    const Sources& sources = *compilation.sources;
    const auto nameFor = [](const Diagnostic& found) {
        return found.severity == Severity::Error ? "reject" : "warn";
    };
    const auto matches = [&](const Directive& directive, const Diagnostic& found) {
        const bool isHint = directive.name == "hint";
        return (isHint || directive.name == nameFor(found)) && directive.isOnLineOf(found.range, sources) &&
               (isHint ? found.hint : found.message).find(directive.text) != std::string::npos;
    };

    std::string failures;
    for (const Diagnostic& found : compilation.diagnostics) {
        if (std::ranges::none_of(directives.named(nameFor(found)),
                                 [&](const Directive& directive) { return matches(directive, found); }))
            failures += "unexpected: " + render(found, sources);
    }
    for (const std::string_view name : {"reject", "warn", "hint"}) {
        for (const Directive& directive : directives.named(name)) {
            if (std::ranges::none_of(compilation.diagnostics,
                                     [&](const Diagnostic& found) { return matches(directive, found); }))
                failures += fmt::format("{}:{}: nothing matches '{}: {}'\n", sources[directive.file].name(),
                                        directive.line, name, directive.text);
        }
    }
    return failures;
}

std::string checkSchedule(const LoadedGame& game, const Directives& directives)
{
    if (!directives.has("schedule") && !directives.has("schedule-not"))
        return {};
    const Program& program = *game.compilation.program;
    const std::string report = reportSchedule(program, planSystems(program), game.name);
    const auto isReported = [words =
                                 QString::fromStdString(report).simplified()](const Directive& directive) {
        return words.contains(QString::fromStdString(directive.text).simplified());
    };

    std::string failures;
    for (const Directive& directive : directives.named("schedule")) {
        if (!isReported(directive))
            failures += fmt::format("the schedule lacks '{}'\n", directive.text);
    }
    for (const Directive& directive : directives.named("schedule-not")) {
        if (isReported(directive))
            failures += fmt::format("the schedule has '{}'\n", directive.text);
    }
    return failures.empty() ? failures : failures + report;
}

} // namespace

std::string checkCase(const LoadedGame& game)
{
    const Directives directives(*game.compilation.sources);
    std::string failures = checkIsComplete(directives) + checkDiagnostics(game.compilation, directives);
    if (!failures.empty() || !game.compilation.program)
        return failures;
    return checkSchedule(game, directives) + checkRuns(game.compilation.program, directives);
}

} // namespace tidepool
