#pragma once

#include "core/lang/check/calls/request.h"

namespace tidepool::checker {

/// A type called like a function: `float2(1, 2)`, `int(x)`, `Suit(n)`. The arguments are positional.
ExprPtr construct(Body& body, const Type& type, CallRequest request);

/// False for a struct, which is written with braces.
bool hasConstructor(const TypeSymbol& symbol);

} // namespace tidepool::checker
