#pragma once

#include "core/lang/check/body.h"

namespace tidepool::checker {

/// Follows every path through the code of the function or routine called `name`. Reports a read
/// before an assignment, an `out` left unassigned, a missing `return` and a case that falls through.
void checkFlow(Body& body, const code::Block& block, const syntax::Name& name);

} // namespace tidepool::checker
