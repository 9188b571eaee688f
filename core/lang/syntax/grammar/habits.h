#pragma once

#include "core/lang/syntax/grammar/cursor.h"

/// What people bring from C# and Tide lacks. Each function looks at the tokens ahead, and if they
/// are such a habit, says what to write instead and throws Abandon.
namespace tidepool::syntax {

void refuseForeignOperand(Cursor& cursor);
void refuseForeignOperator(Cursor& cursor);
/// After the name of a local or a field.
void refuseLengthAfterName(Cursor& cursor);
void refuseForeignStatement(Cursor& cursor);
void refuseForeignDeclaration(Cursor& cursor);
/// Reports `public`, `static` or the like and moves past it, since the rest can still be read.
bool skipForeignModifier(Cursor& cursor);

[[noreturn]] void refuse(Cursor& cursor, std::string_view feature, std::string_view advice);
/// The same, where `replacement` for the next token puts it right.
[[noreturn]] void refuse(Cursor& cursor, std::string_view feature, std::string_view advice,
                         std::string_view replacement);
Diagnostic::Fix removingNext(const Cursor& cursor);
/// At the '=' of an assignment that stands where a value should.
[[noreturn]] void refuseAssignment(Cursor& cursor);

} // namespace tidepool::syntax
