#pragma once

#include "core/lang/check/context.h"
#include "core/lang/syntax/trees.h"

namespace tidepool::checker {

/// Finds every declaration, and checks the types, constants and signatures. No body is looked at.
void checkDeclarations(Context& context, const syntax::Trees& files);

} // namespace tidepool::checker
