#pragma once

#include "core/lang/check/context.h"
#include "core/lang/syntax/trees.h"

namespace tidepool::checker {

/// Makes a symbol for every declaration, and gives components, singletons and events their ids.
/// It looks no name up except those after `using`.
void collectDeclarations(Context& context, const syntax::Trees& files);

/// Reports a name that a game may not declare.
void checkDeclaredName(Context& context, const syntax::Name& name);

} // namespace tidepool::checker
