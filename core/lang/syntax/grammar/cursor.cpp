#include "core/lang/syntax/grammar/cursor.h"

#include "core/lang/syntax/parser.h"

#include <utility>

namespace tidepool::syntax {

Cursor::Cursor(FileId id, const SourceFile& file, Tokens tokens, ErrorLog& errors)
    : m_id(id), m_file(file), m_text(file.text()), m_tokens(std::move(tokens)), m_errors(errors)
{}

const Token& Cursor::advance()
{
    const Token& token = peek();
    if (token.kind != TokenKind::End) {
        m_takenEnd = token.end;
        ++m_position;
    }
    return token;
}

bool Cursor::accept(TokenKind kind)
{
    if (!at(kind))
        return false;
    advance();
    return true;
}

bool Cursor::acceptWord(std::string_view word)
{
    return atWord(word) && accept(TokenKind::Identifier);
}

void Cursor::expect(TokenKind kind)
{
    if (!accept(kind))
        failExpecting(fmt::format("'{}'", spellingOf(kind)));
}

void Cursor::expectWord(std::string_view word)
{
    if (!acceptWord(word))
        failExpecting(fmt::format("'{}'", word));
}

Name Cursor::expectName(std::string_view what)
{
    if (peek().isReservedWord() && !peek().startsLine())
        fail(problems::reservedWord, here(), textOf(peek()));
    if (!atName())
        failExpecting(what);
    const Token& token = advance();
    return {std::string(textOf(token)), rangeOf(token)};
}

void Cursor::expectSemicolon()
{
    if (accept(TokenKind::Semicolon))
        return;
    const bool isItemOver = peek().startsLine() || at(TokenKind::RightBrace) || at(TokenKind::End);
    if (!isItemOver || at(TokenKind::Invalid))
        failExpecting("';'");
    report(problems::missingSemicolon, {m_id, m_takenEnd, m_takenEnd}, describe(previous()));
}

void Cursor::expectClosingAngle()
{
    Token& token = m_tokens.list[m_position];
    if (token.kind < TokenKind::GreaterEqual || token.kind > TokenKind::GreaterGreaterEqual) {
        expect(TokenKind::Greater);
        return;
    }
    m_takenEnd = ++token.begin;
    token.kind = matchPunctuation(textOf(token)).kind;
}

std::string Cursor::describe(const Token& token) const
{
    constexpr std::size_t longestQuote = 40;
    if (token.kind == TokenKind::End)
        return "the end of the file";
    if (token.kind == TokenKind::TextStart || token.kind == TokenKind::TextEnd ||
        textOf(token).starts_with('"'))
        return "text";
    if (token.kind == TokenKind::HoleFormat)
        return "':'";
    return fmt::format("'{}'", textOf(token).substr(0, longestQuote));
}

LiteralExpr Cursor::takeLiteral()
{
    return std::move(m_tokens.literals[advance().literal]);
}

std::string Cursor::documentation() const
{
    return peek().documentation == Token::none ? std::string() : m_tokens.documentation[peek().documentation];
}

void Cursor::report(Diagnostic diagnostic)
{
    const bool isEcho = m_lastErrorAt == m_position || at(TokenKind::Invalid) || at(TokenKind::Invalid, 1) ||
                        previous().kind == TokenKind::Invalid;
    m_lastErrorAt = m_position;
    if (!isEcho)
        m_errors.add(std::move(diagnostic));
}

void Cursor::failExpecting(std::string_view what)
{
    // What is missing at the end of a line is shown there, not on the innocent line below.
    const bool isCutShort = (peek().startsLine() || at(TokenKind::End)) && m_position > 0 &&
                            previous().kind != TokenKind::Semicolon &&
                            previous().kind != TokenKind::LeftBrace &&
                            previous().kind != TokenKind::RightBrace;
    fail(problems::expected, isCutShort ? SourceRange{m_id, m_takenEnd, m_takenEnd} : here(), what,
         describe(peek()));
}

Nesting::Nesting(Cursor& cursor) : m_cursor(cursor)
{
    if (cursor.m_nesting == maxNesting)
        cursor.fail(problems::nestedTooDeeply, cursor.here(), maxNesting);
    cursor.m_deepest = std::max(cursor.m_deepest, ++cursor.m_nesting);
}

Chain::Chain(Cursor& cursor)
    : m_cursor(cursor), m_deepestOutside(std::exchange(cursor.m_deepest, cursor.m_nesting))
{}

Chain::~Chain()
{
    m_cursor.m_deepest = std::max(m_cursor.m_deepest, m_deepestOutside);
}

void Chain::link()
{
    if (++m_cursor.m_deepest <= maxTreeDepth)
        return;
    // What is abandoned must not count against the chains around it.
    m_cursor.m_deepest = m_cursor.m_nesting;
    m_cursor.fail(problems::tooManyOperations, m_cursor.here(), maxTreeDepth);
}

} // namespace tidepool::syntax
