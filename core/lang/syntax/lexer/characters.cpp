#include "core/base/utf8.h"
#include "core/lang/syntax/lexer/literals.h"

namespace tidepool::syntax {
namespace {

struct Escapes {
    std::string_view letters;
    std::u32string_view meanings;
    std::string_view listing;
};

constexpr Escapes textEscapes{"\"\\n", U"\"\\\n", R"(\", \\ and \n)"};
constexpr Escapes charEscapes{"'\"\\nrt0", {U"'\"\\\n\r\t\0", 7}, R"(\', \", \\, \n, \r, \t and \0)"};

bool isControl(char32_t c)
{
    return c < 0x20 || c == 0x7F;
}

bool isInvisible(char32_t c)
{
    return isControl(c) || (c >= 0x80 && c <= 0xA0) || c == 0xAD || (c >= 0x2000 && c <= 0x200F) ||
           (c >= 0x2028 && c <= 0x202F) || (c >= 0x205F && c <= 0x206F) || c == 0x3000 || c == 0xFEFF;
}

/// `'@'`, `'é' (U+00E9)` or `U+00A0`.
std::string nameOfCharacter(char32_t c)
{
    std::string number = fmt::format("U+{:04X}", static_cast<std::uint32_t>(c));
    if (isInvisible(c))
        return number;
    std::string glyph;
    appendCodePoint(glyph, c);
    return c < 0x80 ? fmt::format("'{}'", glyph) : fmt::format("'{}' ({})", glyph, number);
}

std::string_view adviceOnCharacter(char32_t c)
{
    if (c == U'\u201C' || c == U'\u201D' || c == U'\u2018' || c == U'\u2019')
        return "use straight quotes";
    if (c == U'\u2013' || c == U'\u2014' || c == U'\u2212')
        return "use a plain '-'";
    if (isInvisible(c))
        return "it cannot be seen: delete it, or type a space in its place";
    return c < 0x80 ? "" : "names are made of ASCII letters, digits and '_'";
}

bool isBeyondAscii(char byte)
{
    return static_cast<unsigned char>(byte) >= 0x80;
}

std::optional<char32_t> scanCodePoint(Scanner& scanner)
{
    if (const auto decoded = decodeCodePoint(scanner.rest())) {
        scanner.advance(decoded->bytes);
        return decoded->value;
    }
    const std::uint32_t begin = scanner.offset();
    const unsigned byte = static_cast<unsigned char>(scanner.peek());
    scanner.takeWhile(isBeyondAscii);
    scanner.report(problems::invalidUtf8, begin, byte);
    return std::nullopt;
}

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

    if (isControl(*character))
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
            scanner.report(problems::unclosedText, begin);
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

void scanStrayCharacter(Scanner& scanner)
{
    const std::uint32_t begin = scanner.offset();
    const std::optional<char32_t> character = scanCodePoint(scanner);
    if (!character)
        return;
    Diagnostic found =
        diagnose(problems::strayCharacter, scanner.rangeFrom(begin), nameOfCharacter(*character));
    found.hint = adviceOnCharacter(*character);
    scanner.errors().add(std::move(found));

    // A word in another alphabet is one mistake, and so is a pair of curly quotes.
    if (*character == U'\u201C') {
        const std::string_view line = scanner.rest().substr(0, scanner.rest().find_first_of("\r\n"));
        const std::size_t closing = line.find("\u201D");
        scanner.advance(closing == std::string_view::npos ? 0 : closing);
    }
    scanner.takeWhile([](char c) { return isBeyondAscii(c) || isNamePart(c); });
}

} // namespace tidepool::syntax
