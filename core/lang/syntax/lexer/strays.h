#pragma once

#include "core/lang/syntax/lexer/scanner.h"

#include <optional>

/// Characters that have no place in code. Most came with pasted text, and a fix makes them plain.
namespace tidepool::syntax {

/// Gives nothing, and reports them, for bytes that are not UTF-8.
std::optional<char32_t> scanCodePoint(Scanner& scanner);
/// Reports the character that can start no token, and moves past it and any like it.
void scanStrayCharacter(Scanner& scanner);

/// About the first lookalike in `text`, which lies at `range`, with a fix for all of them.
std::optional<Diagnostic> diagnoseLookalike(std::string_view text, SourceRange range);
/// Reports the text from `begin` to here, blaming a curly quote if one seems meant to close it.
void reportUnclosedText(Scanner& scanner, std::uint32_t begin);

/// The odd spaces between a file's tokens. A pasted page is indented with hundreds, so they are one mistake.
class OddSpaces {
public:
    /// Moves past one, if it is next.
    bool accept(Scanner& scanner);
    void report(ErrorLog& errors) &&;

private:
    std::optional<Diagnostic> m_first;
    int m_count = 0;
};

} // namespace tidepool::syntax
