#pragma once

#include "core/lang/check/context.h"

namespace tidepool::checker {

/// Makes a symbol for every declaration, and gives components, singletons and events their ids.
/// It looks no name up except those after `using`.
void collectDeclarations(Context& context, std::span<const syntax::File> files);

/// Reports a name that a game may not declare.
void checkDeclaredName(Context& context, const syntax::Name& name);

} // namespace tidepool::checker
