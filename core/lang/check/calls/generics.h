#pragma once

#include "core/lang/check/calls/request.h"

namespace tidepool::checker {

/// Whether a function with a `self` is a method of that type.
bool takesReceiver(Context& context, FunctionSymbol& method, const Type& receiver);

/// What each type parameter stands for in this call. The first argument to say so decides, and the
/// others convert. Nothing if one stays unknown.
std::optional<TypeBindings> inferTypeArguments(const FunctionSymbol& function, const CallRequest& request);

/// Reports a type argument that lacks what a `where` demands.
bool requireConstraints(Context& context, const Instance& instance, SourceRange usedAt);

} // namespace tidepool::checker
