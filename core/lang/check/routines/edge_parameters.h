#pragma once

#include "core/lang/check/body.h"

namespace tidepool::checker {

/// Applies what is special about a parameter or a filter that names a relationship, or that has a target.
/// False if it reports a mistake.
bool resolveEdgeParameter(Body& body, const syntax::Parameter& written, const TypeSymbol& component,
                          code::RoutineParameter& parameter);

/// Whether both are filters for the same target, or neither is for any.
bool haveSameTarget(const code::RoutineParameter& one, const code::RoutineParameter& other);

} // namespace tidepool::checker
