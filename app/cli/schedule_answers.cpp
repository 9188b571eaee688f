#include "app/cli/schedule_answers.h"

#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "core/base/source_json.h"
#include "core/lang/analysis/advice.h"
#include "core/lang/edit_distance.h"
#include "core/schedule/plan_json.h"

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>

namespace tidepool {
namespace {

bool goesBy(const code::Routine& routine, const std::string& name)
{
    return std::ranges::any_of(std::array{routine.displayName, routine.name}, [&](const std::string& whole) {
        return whole == name || whole.ends_with('.' + name);
    });
}

std::string hintAtSystem(const Program& program, const std::string& name)
{
    if (std::ranges::any_of(program.routines, [&](const code::Routine& each) { return goesBy(each, name); }))
        return "; views and handlers run one by one, and wait for nothing";
    const code::Routine* closest = nullptr;
    std::size_t leastDistance = std::max<std::size_t>(name.size() / 3, 1) + 1;
    for (const code::Routine* system : program.systems) {
        const std::string_view whole = system->name;
        const std::size_t distance =
            std::min(editDistance(name, whole), editDistance(name, whole.substr(whole.rfind('.') + 1)));
        if (distance < leastDistance) {
            closest = system;
            leastDistance = distance;
        }
    }
    return closest ? fmt::format("; did you mean '{}'?", closest->displayName) : "";
}

SystemId findSystem(const Program& program, const Plan& plan, const std::string& name)
{
    std::vector<std::string> candidates;
    SystemId found{};
    for (const SystemId system : plan.ids()) {
        if (plan[system].name == name)
            return system;
        if (goesBy(*program.systems[indexOf(system)], name)) {
            candidates.push_back(plan[system].name);
            found = system;
        }
    }
    if (candidates.empty())
        throw UsageError(fmt::format("there is no system '{}'{}", name, hintAtSystem(program, name)));
    if (candidates.size() > 1)
        throw UsageError(fmt::format("'{}' could be '{}'", name, fmt::join(candidates, "' or '")));
    return found;
}

const char* jsonNameOf(Advice::Kind kind)
{
    using enum Advice::Kind;
    switch (kind) {
    case UnwrittenMut: return "unwritten-mut";
    case UnusedComponent: return "unused-component";
    case SeparateFields: return "separate-fields";
    case RedundantOrder: return "redundant-order";
    case OneThread: return "one-thread";
    case SparseTag: break;
    }
    return "sparse-tag";
}

nlohmann::ordered_json adviceJson(const Advice& advice, const Plan& plan, const Sources& sources)
{
    auto waits = nlohmann::ordered_json::array();
    for (const auto& [earlier, later] : advice.waitsRemoved)
        waits.push_back({{"earlier", plan[earlier].name}, {"later", plan[later].name}});
    return {{"kind", jsonNameOf(advice.kind)},     {"system", plan[advice.system].name},
            {"at", toJson(advice.range, sources)}, {"title", advice.title},
            {"explanation", advice.explanation},   {"waitsRemoved", std::move(waits)},
            {"stagesSaved", advice.stagesSaved}};
}

std::string adviceText(const Advice& advice, const Sources& sources)
{
    const std::string gain = describeGain(advice);
    return fmt::format("{}{}\n  {}\n", Sentence().add(advice.title, advice.range).textWithPlaces(sources),
                       gain.empty() ? "" : ": " + gain, advice.explanation);
}

} // namespace

void printRelation(const Program& program, const Plan& plan, const std::pair<std::string, std::string>& names,
                   bool asJson)
{
    const SystemId first = findSystem(program, plan, names.first);
    const SystemId second = findSystem(program, plan, names.second);
    if (first == second)
        throw UsageError(fmt::format("--why needs two systems, and got '{}' twice", plan[first].name));

    const Relation relation = relate(plan, first, second);
    if (asJson) {
        printJson(toJson(relation, plan, *program.sources));
        return;
    }
    for (const Sentence& sentence : explain(plan, relation))
        printResult(sentence.textWithPlaces(*program.sources) + '\n');
}

void printAdvice(const Program& program, const Plan& plan, bool asJson)
{
    const std::vector<Advice> all = adviseOn(program, plan);
    if (asJson) {
        auto list = nlohmann::ordered_json::array();
        for (const Advice& advice : all)
            list.push_back(adviceJson(advice, plan, *program.sources));
        printJson({{"advice", std::move(list)}});
        return;
    }
    if (all.empty())
        printResult("No wait looks needless.\n");
    for (const Advice& advice : all)
        printResult((&advice == &all.front() ? "" : "\n") + adviceText(advice, *program.sources));
}

} // namespace tidepool
