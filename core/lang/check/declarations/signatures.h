#pragma once

#include "core/lang/check/context.h"

namespace tidepool::checker {

/// Resolves the signature and the defaults of every function, and reports overloads that are alike.
void checkSignatures(Context& context);

/// The function with these type arguments, its signature resolved.
Instance& instantiate(Context& context, FunctionSymbol& function, TypeBindings bindings = {},
                      code::WorldKind world = code::WorldKind::Match);

/// Without a type if it has a mistake.
Value parameterDefault(Context& context, Instance& instance, std::size_t parameter, SourceRange usedAt);

/// `Roll(int sides, mut int total)`, for messages.
std::string describeSignature(const Instance& instance);

} // namespace tidepool::checker
