#pragma once

#include "core/lang/check/context.h"

namespace tidepool::checker {

/// Gives every member its number.
void resolveEnum(Context& context, TypeSymbol& enumeration);

/// The position of a member among those declared.
std::optional<std::size_t> findEnumMember(const TypeSymbol& enumeration, std::string_view name);

/// Without a type if the member's number depends on itself, which is reported at `usedAt`.
Value enumMemberValue(Context& context, TypeSymbol& enumeration, std::size_t member, SourceRange usedAt);

const std::vector<syntax::EnumDecl::Member>& membersOf(const TypeSymbol& enumeration);

} // namespace tidepool::checker
