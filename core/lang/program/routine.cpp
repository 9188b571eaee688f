#include "core/lang/program/routine.h"

#include <algorithm>
#include <span>

namespace tidepool::code {
namespace {

bool takesMutably(std::span<const RoutineParameter> parameters, ComponentId component)
{
    return std::ranges::any_of(parameters, [&](const RoutineParameter& parameter) {
        if (parameter.kind != RoutineParameter::Kind::Component)
            return takesMutably(parameter.query, component);
        return parameter.isMutable && parameter.component == component;
    });
}

} // namespace

bool Routine::writes(ComponentId component) const
{
    return takesMutably(parameters, component) || std::ranges::binary_search(worldWrites, component);
}

} // namespace tidepool::code
