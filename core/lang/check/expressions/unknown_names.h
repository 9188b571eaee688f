#pragma once

#include "core/lang/check/body.h"

namespace tidepool::checker {

/// Reports a name with no dot that means nothing in this body, with the best guess at what was meant.
void reportUnknownValue(Body& body, const syntax::Name& name);

/// Says what to write for a member that values of `type` lack. `members` has been offered those they have.
void adviseOnUnknownMember(Diagnostic& diagnostic, const Body& body, const Type& type,
                           const syntax::Name& name, Suggestion& members);

} // namespace tidepool::checker
