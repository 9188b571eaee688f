#include "core/lang/analysis/passes.h"
#include "core/lang/analysis/problems.h"

#include <algorithm>
#include <set>

namespace tidepool::analysis {
namespace {

void checkSet(const code::Routine& routine, const ProgramFacts::ReachedUse& set, Diagnostics& diagnostics)
{
    const auto own = std::ranges::find_if(routine.parameters, [&](const code::RoutineParameter& parameter) {
        return parameter.kind == code::RoutineParameter::Kind::Component && !parameter.isPrevious &&
               parameter.component == set.use->component && parameter.world == set.use->world;
    });
    if (own == routine.parameters.end() ||
        (!own->isMutable && set.use->entity.kind == EntityOrigin::Kind::This))
        return;

    const std::string_view advice =
        own->isMutable ? "change its own through the parameter, and send other entities an event"
                       : "beside a parameter that it only reads, it may set only that of 'this'";
    Diagnostic& found =
        diagnostics.report(problems::setsOwnComponent, set.entry, routine.name, own->type->name, advice);
    if (set.entry != set.use->range)
        found.notes.push_back({set.use->range, "the call leads to this Set"});
}

} // namespace

void traceWorldAccess(Program& program, const ProgramFacts& facts, Diagnostics& diagnostics)
{
    for (code::Routine& routine : program.routines) {
        std::set<ComponentId> reads;
        std::set<ComponentId> writes;
        for (const ProgramFacts::ReachedUse& reached : facts.componentUsesReachedBy(routine)) {
            if (reached.use->verb == code::ComponentCall::Verb::Set) {
                writes.insert(reached.use->component);
                checkSet(routine, reached, diagnostics);
            } else if (!reached.use->isStructural()) {
                reads.insert(reached.use->component);
            }
        }
        routine.worldReads.assign(reads.begin(), reads.end());
        routine.worldWrites.assign(writes.begin(), writes.end());
    }
}

} // namespace tidepool::analysis
