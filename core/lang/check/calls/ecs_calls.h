#pragma once

#include "core/lang/check/body.h"

/// The methods of entities, the World and singletons that name a component or an event, and so
/// cannot be declared in the prelude.
namespace tidepool::checker {

bool isEcsMethod(const Context& context, const Type& receiver, std::string_view name);
ExprPtr checkEcsMethod(Body& body, ExprPtr receiver, const syntax::Name& name, const syntax::CallExpr& call,
                       SourceRange range);

/// `target` is null when it goes to the world.
ExprPtr checkSend(Body& body, ExprPtr target, const syntax::CallExpr& call, SourceRange range);

} // namespace tidepool::checker
