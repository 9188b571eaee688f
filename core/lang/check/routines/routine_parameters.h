#pragma once

#include "core/lang/check/body.h"

namespace tidepool::checker {

/// Works out what each parameter is and adds it to the routine, whatever kind of routine that is.
/// One with a mistake gets the invalid type. Gives the list as `[After]` would write it.
std::string declareRoutineParameters(Body& body, code::Routine& routine,
                                     std::span<const syntax::Parameter> written);

/// The same list, from the signature in an attribute. Nothing if it has a mistake.
std::optional<std::string> resolveRoutineSignature(Body& body, std::span<const syntax::Parameter> written);

/// One by itself, such as the query that a function takes. It has no variable yet.
code::RoutineParameter resolveRoutineParameter(Body& body, const syntax::Parameter& written);

/// The parameter of a routine that has the prelude's `type`. One with no name is added if need be.
const code::RoutineParameter& implicitParameter(code::Routine& routine, const TypeSymbol& type,
                                                SourceRange usedAt);

} // namespace tidepool::checker
