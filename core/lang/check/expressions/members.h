#pragma once

#include "core/lang/check/body.h"

namespace tidepool::checker {

ExprPtr checkMember(Body& body, const syntax::MemberExpr& access, SourceRange range);
ExprPtr checkIndex(Body& body, const syntax::IndexExpr& access, SourceRange range);

/// A field, swizzle, count or property of a value.
ExprPtr accessMember(Body& body, ExprPtr base, const syntax::Name& member, SourceRange range);

/// `count` or `length`; empty if the type has neither.
std::string_view countNameOf(const Type& type);

/// Games do not see the prelude's `[Hidden]` fields.
std::optional<std::size_t> findVisibleField(const Body& body, const Type& type, std::string_view name);
/// The same, for a name in the code that means that field if there is one.
std::optional<std::size_t> resolveField(Body& body, const Type& type, const syntax::Name& name);

/// The methods of a type with this name, properties included: its own, and the prelude's.
std::vector<FunctionSymbol*> findMethods(Body& body, const Type& type, std::string_view name);

void reportNotCalled(Context& context, const syntax::Name& method);
void reportUnknownMember(Body& body, const Type& type, const syntax::Name& member);

} // namespace tidepool::checker
