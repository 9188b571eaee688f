#pragma once

#include "core/lang/syntax/grammar/cursor.h"

/// Questions about the tokens ahead, where the next one does not settle what is being written.
/// Positions count from the cursor, which does not move.
namespace tidepool::syntax {

/// Just past the '>' that matches the '<' at `ahead`, if all between could be types.
std::optional<std::size_t> pastTypeArguments(const Cursor& cursor, std::size_t ahead);
/// Just past the type that could start at `ahead`.
std::optional<std::size_t> pastType(const Cursor& cursor, std::size_t ahead);
/// Whether a type and then a name start at `ahead`.
bool isAtTypedName(const Cursor& cursor, std::size_t ahead = 0);

/// Whether what starts here can only be a declaration of the top level, other than a function.
bool isAtKeywordDeclaration(const Cursor& cursor);
bool isAtFunction(const Cursor& cursor);
/// Whether `relationship` is the keyword here, and not the name of a type.
bool isAtRelationship(const Cursor& cursor, std::size_t ahead = 0);
/// Whether braces start here that hold the fields of an edge, and no statements.
bool isAtPayload(const Cursor& cursor);

} // namespace tidepool::syntax
