#include "core/authoring/assist/typed_text.h"

#include "core/base/ascii.h"
#include "core/lang/inquiry.h"
#include "core/lang/syntax/lexer/lexer.h"
#include "core/lang/syntax/lexer/scanner.h"

#include <algorithm>

namespace tidepool::assist {
namespace {

using syntax::Token;
using syntax::TokenKind;

/// The last is End.
std::vector<Token> tokensOf(std::string_view text, const syntax::Symbols& symbols)
{
    Diagnostics unread;
    syntax::ErrorLog errors(unread);
    return syntax::tokenize(FileId{}, text, symbols, errors).list;
}

/// The position of the first token that begins at the offset or after it, or else of the last.
std::size_t firstFrom(std::span<const Token> tokens, std::uint32_t offset)
{
    const auto found = std::ranges::lower_bound(tokens, offset, {}, &Token::begin);
    return std::min(static_cast<std::size_t>(found - tokens.begin()), tokens.size() - 1);
}

/// 1 for an opening bracket, -1 for a closing one.
int depthStep(TokenKind kind)
{
    switch (kind) {
        using enum TokenKind;
    case LeftParen:
    case LeftBracket:
    case LeftBrace: return 1;
    case RightParen:
    case RightBracket:
    case RightBrace: return -1;
    default: return 0;
    }
}

bool isInAttribute(std::span<const Token> tokens, std::size_t at)
{
    while (at > 0 && !tokens[at].startsLine() && tokens[at].kind != TokenKind::RightBracket)
        --at;
    return tokens[at].kind == TokenKind::LeftBracket;
}

/// The name before a '(', past any type arguments; null if there is none.
const Token* calleeBefore(std::span<const Token> tokens, std::size_t parenthesis)
{
    int depth = 0;
    for (std::size_t at = parenthesis; at-- > 0;) {
        const TokenKind kind = tokens[at].kind;
        if (kind == TokenKind::Identifier && depth == 0)
            return &tokens[at];
        if (kind == TokenKind::Greater || kind == TokenKind::GreaterGreater)
            depth += kind == TokenKind::Greater ? 1 : 2;
        else if (kind == TokenKind::Less && depth > 0)
            --depth;
        else if (depth == 0 ||
                 (kind != TokenKind::Identifier && kind != TokenKind::Dot && kind != TokenKind::Comma))
            break;
    }
    return nullptr;
}

/// Where each argument begins, of the call that opens at `parenthesis`.
std::vector<std::size_t> argumentStarts(std::span<const Token> tokens, std::size_t parenthesis)
{
    std::vector<std::size_t> starts{parenthesis + 1};
    int depth = 0;
    for (std::size_t at = parenthesis + 1;
         at < tokens.size() && depth >= 0 && tokens[at].kind != TokenKind::Semicolon; ++at) {
        depth += depthStep(tokens[at].kind);
        if (depth == 0 && tokens[at].kind == TokenKind::Comma)
            starts.push_back(at + 1);
    }
    return starts;
}

} // namespace

SourceRange TypedText::wordAt(std::uint32_t offset) const
{
    SourceRange word{m_file, offset, offset};
    while (word.begin > 0 && syntax::isNamePart(m_text[word.begin - 1]))
        --word.begin;
    while (word.end < m_text.size() && syntax::isNamePart(m_text[word.end]))
        ++word.end;
    return word;
}

std::optional<std::string> TypedText::askingAt(SourceRange word) const
{
    if (word.begin < word.end && !syntax::isNameStart(m_text[word.begin]))
        return std::nullopt;
    const std::string_view rest = m_text.substr(word.end);
    const std::string_view laterLines = rest.substr(std::min(rest.find_first_of("\r\n"), rest.size()));
    // The hole that the word is in, and the text around that, may not be closed yet.
    for (const auto& [closing, after] : {std::pair("", rest), std::pair("}\"", laterLines)}) {
        std::string text =
            fmt::format("{}{}{}{}", m_text.substr(0, word.begin), Inquiry::word, closing, after);
        const std::vector<Token> tokens = tokensOf(text, m_symbols);
        const std::size_t at = firstFrom(tokens, word.begin);
        if (tokens[at].kind != TokenKind::Identifier || tokens[at].begin != word.begin)
            continue;
        const bool followsNumber = at > 1 && tokens[at - 1].kind == TokenKind::Dot &&
                                   tokens[at - 2].kind == TokenKind::Literal &&
                                   ascii::isDigit(text[tokens[at - 2].end - 1]);
        if (followsNumber)
            break;
        // Else the line below would be read as the rest of this one.
        const Token& next = tokens[at + 1];
        const bool beginsItem = next.kind == TokenKind::Identifier || next.isReservedWord() ||
                                next.kind == TokenKind::LeftBracket;
        if (beginsItem && next.startsLine() && !isInAttribute(tokens, at))
            text.insert(tokens[at].end, ";");
        return text;
    }
    return std::nullopt;
}

std::optional<OpenCall> TypedText::callAround(std::uint32_t offset) const
{
    const std::vector<Token> tokens = tokensOf(m_text, m_symbols);
    const std::size_t next = firstFrom(tokens, offset);
    int depth = 0;
    for (std::size_t at = next; at-- > 0 && tokens[at].kind != TokenKind::Semicolon;) {
        depth -= depthStep(tokens[at].kind);
        if (depth >= 0)
            continue;
        depth = 0;
        const Token* callee = tokens[at].kind == TokenKind::LeftParen ? calleeBefore(tokens, at) : nullptr;
        if (!callee)
            continue;
        const std::vector<std::size_t> starts = argumentStarts(tokens, at);
        const auto current = std::ranges::upper_bound(starts, next) - 1;
        OpenCall call{{m_file, callee->begin, callee->end},
                      static_cast<std::size_t>(current - starts.begin())};
        call.argumentCount = tokens[at + 1].kind == TokenKind::RightParen ? 0 : starts.size();
        if (const Token& first = tokens[*current];
            first.kind == TokenKind::Identifier && tokens[*current + 1].kind == TokenKind::Colon)
            call.argumentName = m_text.substr(first.begin, first.end - first.begin);
        return call;
    }
    return std::nullopt;
}

} // namespace tidepool::assist
