#pragma once

#include "core/lang/check/context.h"

namespace tidepool::checker {

/// Gives a relationship that has just entered the program its traits and its first field, `target`.
void declareRelationship(Context& context, TypeSymbol& relationship);

/// Reports a member that would hide a relationship's `target`.
bool refuseMemberNamedTarget(Context& context, const TypeSymbol& owner, const syntax::Name& name);

const RelationshipTraits& traitsOf(const Context& context, const TypeSymbol& relationship);

} // namespace tidepool::checker
