#pragma once

#include "core/lang/check/calls/request.h"

namespace tidepool::checker {

using Overloads = std::span<FunctionSymbol* const>;

/// Calls the overload that suits the request best. The caller adds the block, if there is one.
ExprPtr callFunction(Body& body, Overloads overloads, CallRequest request);

/// Whether some overload would take the request. Reports nothing.
bool canCall(Body& body, Overloads overloads, const CallRequest& request);

/// Calls a function of the prelude that the language itself is built on, by its qualified name.
ExprPtr callPrelude(Body& body, std::string_view name, std::vector<ExprPtr> arguments, SourceRange range);

/// Reports a spawn or a widget in a place that a statement may skip or repeat.
void requireUnconditional(Body& body, SourceRange range, std::string_view callee);

} // namespace tidepool::checker
