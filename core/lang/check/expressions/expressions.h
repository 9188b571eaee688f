#pragma once

#include "core/lang/check/body.h"

namespace tidepool::checker {

/// Never null. After a mistake, which is reported, its type is the invalid one.
/// `expected` only gives a type to what has none of its own; nothing is converted to it.
ExprPtr checkExpression(Body& body, const syntax::Expr& written, const Type* expected = nullptr);

/// The same, and it must give something that can be stored: no `void` and no World.
ExprPtr checkValue(Body& body, const syntax::Expr& written, const Type* expected = nullptr);

/// Whether it takes its type from where it stands, as `default`, `[1, 2]` and `.Hearts` do.
bool isTypeless(const syntax::Expr& written);
/// Whether a typeless expression can become a `type`, as far as its form tells.
bool canBecome(const Body& body, const syntax::Expr& typeless, const Type& type);

/// Two values, either of which may take its type from the other.
std::pair<ExprPtr, ExprPtr> checkPair(Body& body, const syntax::Expr& first, const syntax::Expr& second);

} // namespace tidepool::checker
