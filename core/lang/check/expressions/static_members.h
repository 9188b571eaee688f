#pragma once

#include "core/lang/check/body.h"

/// Members of types and namespaces: `Suit.Hearts`, `Color.red`, `Farm.LIMIT`.
namespace tidepool::checker {

/// What stands before the dot: a namespace, a type, or both under one name. It is neither if its
/// declaration was refused.
struct Owner {
    std::string_view name;
    const Namespace* space = nullptr;
    const Type* type = nullptr;
};

Owner ownerFor(const Context& context, const Type& type);

/// Nothing if `base` is a value. Of several meanings, the nearest that has `member` is taken, so a
/// game's own `Screen` leaves `Screen.width` in reach.
std::optional<Owner> findOwner(Body& body, const syntax::Expr& base, std::string_view member);

bool hasStaticMember(const Body& body, const Owner& owner, std::string_view member);
/// What the owner's namespace declares under that name; may be null.
const Entry* findStaticEntry(const Body& body, const Owner& owner, std::string_view member);
/// Whether it is the prelude's namespace or type of that name.
bool isPreludeOwner(const Context& context, const Owner& owner, std::string_view name);

ExprPtr readStaticMember(Body& body, const Owner& owner, const syntax::Name& member, SourceRange range);
/// `.Hearts`. `expected` may be null.
ExprPtr checkImplicitMember(Body& body, const syntax::Name& member, SourceRange range, const Type* expected);

void reportUnknownStatic(Body& body, const Owner& owner, const syntax::Name& member);

} // namespace tidepool::checker
