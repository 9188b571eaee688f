#include "core/base/lookalikes.h"
#include "core/base/utf8.h"
#include "core/lang/syntax/lexer/literals.h"
#include "core/lang/syntax/lexer/strays.h"

namespace tidepool::syntax {
namespace {

struct Escapes {
    std::string_view letters;
    std::u32string_view meanings;
    std::string_view listing;
};

constexpr Escapes textEscapes{"\"\\n", U"\"\\\n", R"(\", \\ and \n)"};
constexpr Escapes charEscapes{"'\"\\nrt0", {U"'\"\\\n\r\t\0", 7}, R"(\', \", \\, \n, \r, \t and \0)"};

std::optional<char32_t> scanQuotedCharacter(Scanner& scanner, const Escapes& escapes)
{
    const std::uint32_t begin = scanner.offset();
    const bool isEscape = scanner.accept("\\");
    if (scanner.isAtLineEnd())
        return std::nullopt;
    const std::size_t escape = escapes.letters.find(scanner.peek());
    const std::optional<char32_t> character = scanCodePoint(scanner);
    if (!character)
        return std::nullopt;

    if (isControlCharacter(*character))
        scanner.report(problems::controlCharacter, begin, nameOfCharacter(*character));
    else if (!isEscape)
        return character;
    else if (escape != std::string_view::npos)
        return escapes.meanings[escape];
    else
        scanner.report(problems::unknownEscape, begin, scanner.textFrom(begin), escapes.listing);
    return std::nullopt;
}

} // namespace

void scanTextCharacter(Scanner& scanner, std::string& text)
{
    if (const auto character = scanQuotedCharacter(scanner, textEscapes))
        appendCodePoint(text, *character);
}

std::optional<LiteralExpr> scanText(Scanner& scanner)
{
    const std::uint32_t begin = scanner.offset();
    scanner.advance();
    std::string text;
    while (!scanner.accept("\"")) {
        if (scanner.isAtLineEnd()) {
            reportUnclosedText(scanner, begin);
            return std::nullopt;
        }
        scanTextCharacter(scanner, text);
    }
    return LiteralExpr{std::move(text)};
}

std::optional<LiteralExpr> scanChar(Scanner& scanner)
{
    const std::uint32_t begin = scanner.offset();
    scanner.advance();
    if (scanner.peek() != '\'' && !scanner.isAtLineEnd()) {
        const std::optional<char32_t> character = scanQuotedCharacter(scanner, charEscapes);
        if (scanner.accept("'"))
            return character ? std::optional(LiteralExpr{*character}) : std::nullopt;
    }
    const std::size_t stop = scanner.rest().find_first_of("'\r\n");
    if (stop != std::string_view::npos && scanner.peek(stop) == '\'')
        scanner.advance(stop + 1);
    scanner.report(problems::malformedChar, begin);
    return std::nullopt;
}

} // namespace tidepool::syntax
