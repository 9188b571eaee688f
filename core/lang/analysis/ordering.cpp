#include "core/lang/analysis/ordering.h"

#include "core/lang/analysis/passes.h"
#include "core/lang/analysis/problems.h"

namespace tidepool::analysis {
namespace {

using Routines = std::vector<const code::Routine*>;

/// The place that causes a step, on whichever side it is written.
SourceRange rangeOfStep(const LoopStep& step, const code::Routine& earlier)
{
    if (step.why.laterRange.isSomewhere())
        return step.why.laterRange;
    return step.why.earlierRange.isSomewhere() ? step.why.earlierRange : earlier.declaredAt;
}

void reportLoop(const Routines& routines, const std::vector<LoopStep>& loop, Diagnostics& diagnostics)
{
    std::string names;
    std::vector<Diagnostic::Note> notes;
    for (std::size_t index = 0; index < loop.size(); ++index) {
        const code::Routine& earlier = *routines[loop[index].item];
        const code::Routine& later = *routines[loop[(index + 1) % loop.size()].item];
        const bool isByPhase = loop[index].why.cause == Precedence::Cause::Phases;
        names += earlier.displayName + " -> ";
        notes.push_back({rangeOfStep(loop[index], earlier),
                         fmt::format("{} puts {} before {}", isByPhase ? "the stage order" : "this",
                                     earlier.displayName, later.displayName)});
    }
    const code::Routine& first = *routines[loop.front().item];
    diagnostics.report(problems::orderLoop, first.declaredAt, names + first.displayName).notes =
        std::move(notes);
}

void putInOrder(Routines& routines, Diagnostics& diagnostics)
{
    const Order order = findOrder(placementsOf(routines));
    if (!order.loop.empty())
        reportLoop(routines, order.loop, diagnostics);

    Routines ordered;
    for (const std::size_t item : order.items)
        ordered.push_back(routines[item]);
    routines = std::move(ordered);
}

} // namespace

std::vector<Placement> placementsOf(std::span<const code::Routine* const> routines)
{
    std::unordered_map<const code::Routine*, std::size_t> indexes;
    for (const code::Routine* routine : routines)
        indexes.emplace(routine, indexes.size());

    std::unordered_map<const Type*, std::uint32_t> groups;
    const auto phaseOf = [&](code::Phase phase) {
        const auto group = groups.emplace(phase.enumeration, static_cast<std::uint32_t>(groups.size())).first;
        return Phase{group->second, static_cast<std::uint32_t>(phase.member)};
    };

    std::vector<Placement> placements;
    for (const code::Routine* routine : routines) {
        Placement& placement = placements.emplace_back();
        if (routine->phase) {
            placement.phase = phaseOf(*routine->phase);
            placement.offset = routine->phaseOffset;
            placement.phaseRange = routine->declaredAt;
        }
        for (const code::OrderConstraint& constraint : routine->constraints) {
            const auto side = constraint.isBefore ? OrderRule::Side::Before : OrderRule::Side::After;
            if (const auto* phase = std::get_if<code::Phase>(&constraint.other))
                placement.rules.push_back({side, phaseOf(*phase), constraint.range});
            else if (const auto other = indexes.find(std::get<const code::Routine*>(constraint.other));
                     other != indexes.end())
                placement.rules.push_back({side, other->second, constraint.range});
        }
    }
    return placements;
}

void orderRoutines(Program& program, Diagnostics& diagnostics)
{
    using Kind = code::Routine::Kind;
    for (const code::Routine& routine : program.routines) {
        if (routine.kind == Kind::System)
            program.systems.push_back(&routine);
        else if (routine.kind == Kind::View)
            program.views.push_back(&routine);
        else if (routine.kind == Kind::EventHandler || routine.kind == Kind::CommandHandler)
            program.events[static_cast<std::size_t>(routine.event)].handlers.push_back(&routine);
    }

    putInOrder(program.systems, diagnostics);
    putInOrder(program.views, diagnostics);
    for (Program::Event& event : program.events)
        putInOrder(event.handlers, diagnostics);
}

} // namespace tidepool::analysis
