#pragma once

#include "core/lang/check/context.h"

namespace tidepool::checker {

/// Checks the shape of an operator that a struct declares.
void checkOperatorDeclaration(Context& context, const Instance& declared);

} // namespace tidepool::checker
