#include "core/lang/check/routines/parameter_clashes.h"

#include "core/lang/check/problems/routine_problems.h"
#include "core/lang/check/routines/edge_parameters.h"

namespace tidepool::checker {
namespace {

bool excludesOwned(const code::RoutineParameter& owned, const code::RoutineParameter& filter)
{
    return owned.kind == code::RoutineParameter::Kind::WithOwnership &&
           filter.kind == code::RoutineParameter::Kind::Without && filter.type->name == "Owner";
}

/// For two that name the same thing. An entity can lack one target of a relationship and have another.
bool rulesOut(const code::RoutineParameter& exclusion, const code::RoutineParameter& demand)
{
    return exclusion.isExclusion() && !demand.isExclusion() &&
           (!exclusion.target || haveSameTarget(exclusion, demand));
}

} // namespace

void reportClash(Context& context, const code::RoutineParameter& earlier, const code::RoutineParameter& later,
                 bool mayRepeat)
{
    const bool isAlike = earlier.type == later.type && earlier.isSceneFilter() == later.isSceneFilter() &&
                         later.kind != code::RoutineParameter::Kind::Query && !isInvalid(*later.type);
    if (excludesOwned(earlier, later) || excludesOwned(later, earlier) ||
        (isAlike && (rulesOut(earlier, later) || rulesOut(later, earlier))))
        context.report(problem::contradictoryFilters, later.range, context.quote(earlier.range),
                       context.quote(later.range));
    else if (isAlike && earlier.kind == later.kind && !later.name.empty() && !mayRepeat)
        context.report(problem::takenTwice, later.range, later.type->name, earlier.name);
}

} // namespace tidepool::checker
