#pragma once

#include "core/lang/syntax/expressions.h"
#include "core/lang/syntax/lexer/scanner.h"

/// Each function starts at its literal's first character and moves past the literal. It gives
/// nothing when it has reported a mistake.
namespace tidepool::syntax {

std::optional<LiteralExpr> scanNumber(Scanner& scanner);
std::optional<LiteralExpr> scanText(Scanner& scanner);
std::optional<LiteralExpr> scanChar(Scanner& scanner);

/// Appends one character or escape of text. A bad one is reported and left out.
void scanTextCharacter(Scanner& scanner, std::string& text);

} // namespace tidepool::syntax
