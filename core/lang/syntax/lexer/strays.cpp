#include "core/lang/syntax/lexer/strays.h"

#include "core/base/lookalikes.h"
#include "core/base/text_file.h"
#include "core/base/utf8.h"
#include "core/lang/quick_fixes.h"

namespace tidepool::syntax {
namespace {

/// In bytes. A longer run of stray bytes is no word.
constexpr std::size_t longestGuess = 64;

bool isBeyondAscii(char byte)
{
    return static_cast<unsigned char>(byte) >= 0x80;
}

/// `start` is where the text begins that it was found in.
Diagnostic::Replacement makingPlain(const Lookalike& lookalike, SourceRange start)
{
    const auto begin = static_cast<std::uint32_t>(start.begin + lookalike.offset);
    return {{start.file, begin, static_cast<std::uint32_t>(begin + lookalike.bytes)}, lookalike.plain};
}

Diagnostic diagnoseOne(const Lookalike& lookalike, SourceRange start)
{
    const Diagnostic::Replacement replacement = makingPlain(lookalike, start);
    Diagnostic found =
        diagnose(problems::strayCharacter, replacement.range, nameOfCharacter(lookalike.character));
    found.hint = lookalike.advice();
    found.fixes.push_back({"Change to plain characters", {replacement}});
    return found;
}

/// The first curly quote of that kind, if it is on the first line.
std::optional<Lookalike> findCurlyQuote(std::string_view text, std::string_view plain)
{
    for (std::size_t offset = 0; offset < text.size() && text[offset] != '\n' && text[offset] != '\r';
         ++offset) {
        if (std::optional<Lookalike> quote = leadingLookalike(text.substr(offset));
            quote && quote->plain == plain) {
            quote->offset = offset;
            return quote;
        }
    }
    return std::nullopt;
}

/// A pair of curly quotes is one mistake.
void scanLookalike(Scanner& scanner, const Lookalike& lookalike)
{
    Diagnostic found = diagnoseOne(lookalike, scanner.rangeFrom(scanner.offset()));
    scanner.advance(lookalike.bytes);
    if (lookalike.plain == "\"" || lookalike.plain == "'") {
        if (const std::optional<Lookalike> closing = findCurlyQuote(scanner.rest(), lookalike.plain)) {
            found.fixes.front().replacements.push_back(
                makingPlain(*closing, scanner.rangeFrom(scanner.offset())));
            scanner.advance(closing->offset + closing->bytes);
        }
    }
    scanner.errors().add(std::move(found));
}

} // namespace

std::optional<char32_t> scanCodePoint(Scanner& scanner)
{
    if (const auto decoded = decodeCodePoint(scanner.rest())) {
        scanner.advance(decoded->bytes);
        return decoded->value;
    }
    const std::uint32_t begin = scanner.offset();
    const char byte = scanner.peek();
    std::string letters;
    do {
        letters += decodeText(std::string(1, scanner.peek())).text;
        scanner.advance();
    } while (isBeyondAscii(scanner.peek()) && !decodeCodePoint(scanner.rest()) &&
             letters.size() < longestGuess);

    Diagnostic found = diagnose(problems::invalidUtf8, scanner.rangeFrom(begin),
                                static_cast<unsigned>(static_cast<unsigned char>(byte)));
    if (const auto letter = decodeCodePoint(letters)) {
        found.hint = fmt::format("in Latin-1 it is {}; type it again, so that the whole file is UTF-8",
                                 nameOfCharacter(letter->value));
        found.fixes.push_back(fixes::replacing(found.range, letters));
    }
    scanner.errors().add(std::move(found));
    return std::nullopt;
}

void scanStrayCharacter(Scanner& scanner)
{
    if (const std::optional<Lookalike> lookalike = leadingLookalike(scanner.rest())) {
        scanLookalike(scanner, *lookalike);
        return;
    }
    const std::uint32_t begin = scanner.offset();
    const std::optional<char32_t> character = scanCodePoint(scanner);
    if (!character)
        return;
    Diagnostic found =
        diagnose(problems::strayCharacter, scanner.rangeFrom(begin), nameOfCharacter(*character));
    if (*character == 0)
        found.hint = "this may be UTF-16 with no byte order mark: save the file as UTF-8";
    else if (isControlCharacter(*character))
        found.hint = "it cannot be seen: delete it";
    else if (*character >= 0x80)
        found.hint = "names are made of ASCII letters, digits and '_'";
    scanner.errors().add(std::move(found));
    // A word in another alphabet is one mistake.
    scanner.takeWhile([](char c) { return isBeyondAscii(c) || isNamePart(c); });
}

std::optional<Diagnostic> diagnoseLookalike(std::string_view text, SourceRange range)
{
    std::optional<Diagnostic> found;
    while (const std::optional<Lookalike> lookalike = findLookalike(text)) {
        if (found)
            found->fixes.front().replacements.push_back(makingPlain(*lookalike, range));
        else
            found = diagnoseOne(*lookalike, range);
        text.remove_prefix(lookalike->offset + lookalike->bytes);
        range.begin += static_cast<std::uint32_t>(lookalike->offset + lookalike->bytes);
    }
    return found;
}

void reportUnclosedText(Scanner& scanner, std::uint32_t begin)
{
    Diagnostic found = diagnose(problems::unclosedText, scanner.rangeFrom(begin));
    if (const std::optional<Lookalike> quote = findCurlyQuote(scanner.textFrom(begin), "\"")) {
        found.hint =
            fmt::format("{} does not close it: {}", nameOfCharacter(quote->character), quote->advice());
        found.fixes = diagnoseOne(*quote, found.range).fixes;
    }
    scanner.errors().add(std::move(found));
}

bool OddSpaces::accept(Scanner& scanner)
{
    const std::optional<Lookalike> space =
        isBeyondAscii(scanner.peek()) ? leadingLookalike(scanner.rest()) : std::nullopt;
    if (!space || !space->isBlank())
        return false;
    const SourceRange here = scanner.rangeFrom(scanner.offset());
    scanner.advance(space->bytes);
    ++m_count;
    if (!m_first) {
        m_first = diagnoseOne(*space, here);
    } else if (auto& replacements = m_first->fixes.front().replacements;
               replacements.back().range.end == here.begin) {
        replacements.back().range.end = scanner.offset();
        replacements.back().text += space->plain;
    } else {
        replacements.push_back(makingPlain(*space, here));
    }
    return true;
}

void OddSpaces::report(ErrorLog& errors) &&
{
    if (!m_first)
        return;
    if (m_count > 1) {
        m_first->hint += fmt::format("; this file has {} more of its kind", m_count - 1);
        m_first->fixes.front().title = fmt::format("Change all {} to plain characters", m_count);
    }
    errors.add(std::move(*m_first));
}

} // namespace tidepool::syntax
