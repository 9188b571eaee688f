#pragma once

#include "core/lang/check/body.h"

/// The arguments of `Spawn`, `Add`, `Send` and their kin, where a bare type is a value too.
namespace tidepool::checker {

/// The type that an expression names; null if it is anything else. Reports nothing.
TypeSymbol* findTypeNamed(Body& body, const syntax::Expr& written);

/// A value, or a type's name standing for its defaults.
ExprPtr checkValueOrType(Body& body, const syntax::Expr& written);
/// The same for what an entity is given, where the bare name of a relationship lacks its target.
ExprPtr checkComponentValue(Body& body, const syntax::Expr& written);

/// The component that `type` is; else null, and reported at `range`. `verb` is what was to be done with it.
const TypeSymbol* requireComponent(Body& body, const Type& type, SourceRange range, std::string_view verb);

/// Reports a component that cannot be in that world.
bool requirePlacement(Body& body, const TypeSymbol& component, code::WorldKind world, SourceRange range);

/// Reports unless the call has that many plain arguments. `form` shows how it is written.
bool requireForm(Body& body, const syntax::CallExpr& call, std::size_t count, std::string_view form,
                 SourceRange range);

} // namespace tidepool::checker
