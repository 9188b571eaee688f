#pragma once

#include "core/lang/check/context.h"

namespace tidepool::checker {

/// Reports each attribute that is unknown, misplaced, repeated or has too few or too many arguments.
/// What the arguments mean is for whoever reads the attribute.
void checkAttributes(Context& context, const Site& site, const syntax::Decl& declaration);
void checkAttributes(Context& context, const Site& site, const syntax::RecordDecl::Member& member);

/// The first of that name whose arguments have the right form; else null.
const syntax::Attribute* findAttribute(std::span<const syntax::Attribute> attributes, std::string_view name);
bool hasAttribute(std::span<const syntax::Attribute> attributes, std::string_view name);

} // namespace tidepool::checker
