#pragma once

#include "core/lang/check/body.h"

namespace tidepool::checker {

/// Reports a name with no dot that means nothing in this body, with the best guess at what was meant.
void reportUnknownValue(Body& body, const syntax::Name& name);

/// What to write for a member that values of `type` lack. `members` has been offered those they have.
std::string adviceForUnknownMember(const Body& body, const Type& type, std::string_view name,
                                   const Suggestion& members);

} // namespace tidepool::checker
