#include "core/lang/syntax/grammar/cursor.h"

#include "core/lang/quick_fixes.h"
#include "core/lang/syntax/parser.h"

#include <utility>

namespace tidepool::syntax {

Cursor::Cursor(FileId id, const SourceFile& file, Tokens tokens, ErrorLog& errors, Caret* caret)
    : m_id(id),
      m_file(file),
      m_text(file.text()),
      m_tokens(std::move(tokens)),
      m_errors(errors),
      m_caret(caret)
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
    if (accept(kind))
        return;
    const std::string what = fmt::format("'{}'", spellingOf(kind));
    if (kind == TokenKind::RightParen || kind == TokenKind::RightBracket)
        missClosing(what, kind);
    else if (kind == TokenKind::LeftParen || kind == TokenKind::LeftBrace || !forgives())
        failExpecting(what);
}

void Cursor::expectWord(std::string_view word)
{
    offer({word});
    if (!acceptWord(word) && !forgives())
        failExpecting(fmt::format("'{}'", word));
}

Name Cursor::expectName(std::string_view what)
{
    if (!atName() && forgives())
        return {std::string(missingName), endOfTaken()};
    if (peek().isReservedWord() && !peek().startsLine())
        fail(problems::reservedWord, here(), textOf(peek()));
    if (!atName())
        failExpecting(what);
    const Token& token = advance();
    return {std::string(textOf(token)), rangeOf(token)};
}

void Cursor::expectSemicolon()
{
    if (accept(TokenKind::Semicolon) || forgives())
        return;
    const bool isItemOver = peek().startsLine() || at(TokenKind::RightBrace) || at(TokenKind::End);
    if (!isItemOver || at(TokenKind::Invalid))
        failExpecting("';'");
    report(diagnose(problems::missingSemicolon, endOfTaken(), describe(previous())),
           fixes::addingAfter(endOfTaken(), ";"));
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
    if (!isEcho && !m_caret)
        m_errors.add(std::move(diagnostic));
}

void Cursor::report(Diagnostic diagnostic, Diagnostic::Fix fix)
{
    diagnostic.fixes.push_back(std::move(fix));
    report(std::move(diagnostic));
}

void Cursor::fail(Diagnostic diagnostic, Diagnostic::Fix fix)
{
    report(std::move(diagnostic), std::move(fix));
    throw Abandon{};
}

void Cursor::failExpecting(std::string_view what)
{
    report(expecting(what));
    throw Abandon{};
}

void Cursor::missClosing(std::string_view what, TokenKind closing)
{
    if (forgives())
        return;
    const bool isListOver = at(TokenKind::Semicolon) || at(TokenKind::LeftBrace) ||
                            at(TokenKind::RightBrace) || at(TokenKind::RightParen) ||
                            at(TokenKind::HoleEnd) || at(TokenKind::End);
    if (!isListOver && !peek().startsLine())
        failExpecting(what);
    fail(expecting(what),
         fixes::addingAfter(endOfTaken(), closing == TokenKind::RightBrace ? " }" : spellingOf(closing)));
}

bool Cursor::forgives()
{
    if (m_caret)
        m_lastErrorAt = m_position;
    return m_caret != nullptr;
}

void Cursor::requireProgress(std::size_t first) const
{
    if (m_position == first)
        throw Abandon{};
}

void Cursor::offer(std::initializer_list<std::string_view> keywords)
{
    if (isAtCaret())
        m_caret->keywords.insert(m_caret->keywords.end(), keywords);
}

Diagnostic Cursor::expecting(std::string_view what) const
{
    // What is missing at the end of a line is shown there, not on the innocent line below.
    const bool isCutShort = (peek().startsLine() || at(TokenKind::End)) && m_position > 0 &&
                            previous().kind != TokenKind::Semicolon &&
                            previous().kind != TokenKind::LeftBrace &&
                            previous().kind != TokenKind::RightBrace;
    return diagnose(problems::expected, isCutShort ? endOfTaken() : here(), what, describe(peek()));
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
