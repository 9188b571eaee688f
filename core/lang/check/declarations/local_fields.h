#pragma once

#include "core/lang/check/context.h"

namespace tidepool::checker {

/// Marks a field that is declared `local`, or reports that its record cannot have one.
void applyLocalModifier(Context& context, const TypeSymbol& record, const syntax::Modifiers& modifiers,
                        Field& field);

/// Reports a handler of `Forgotten` that could never run.
void checkForgottenHandler(Context& context, const code::Routine& handler);

} // namespace tidepool::checker
