#pragma once

#include "core/lang/check/context.h"

namespace tidepool::checker {

/// Finds every declaration, and checks the types, constants and signatures. No body is looked at.
void checkDeclarations(Context& context, std::span<const syntax::File> files);

} // namespace tidepool::checker
