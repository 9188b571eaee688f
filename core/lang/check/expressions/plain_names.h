#pragma once

#include "core/lang/check/body.h"

namespace tidepool::checker {

/// A name with no dot: a local, a field of the method's own type, or a constant.
ExprPtr checkName(Body& body, const syntax::Name& name);
ExprPtr checkThis(Body& body, SourceRange range);

/// Whether the name is a local or a field, which hides every declaration of that name.
bool isNearbyValue(const Body& body, std::string_view name);

/// The expression as a dotted name, unless it is something else or starts with a local or a field.
std::optional<syntax::QualifiedName> asDeclarationName(const Body& body, const syntax::Expr& written);

/// Reads the constant or the property that an entry offers.
ExprPtr readEntry(Body& body, const Entry& entry, SourceRange range);

} // namespace tidepool::checker
