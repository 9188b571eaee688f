#pragma once

#include "core/lang/check/body.h"

namespace tidepool::checker {

/// The type that `name` spells, laid out. Invalid if there is a mistake, which is reported.
/// It may be `void`, `World` or `Action`.
const Type& resolveType(Body& body, const syntax::TypeName& name);

/// The same for a variable, which cannot have an opaque type.
const Type& resolveValueType(Body& body, const syntax::TypeName& name);

/// The same for a field or an element, which cannot be a component, a singleton or an event either.
const Type& resolveStoredType(Body& body, const syntax::TypeName& name);

/// The type of a symbol, through an alias, laid out. `usedAt` is where a cycle is reported.
const Type& typeOf(Context& context, TypeSymbol& symbol, SourceRange usedAt);

} // namespace tidepool::checker
