#include "core/lang/syntax/grammar/recovery.h"

#include "core/lang/quick_fixes.h"
#include "core/lang/syntax/grammar/habits.h"
#include "core/lang/syntax/grammar/lookahead.h"

namespace tidepool::syntax {
namespace {

std::uint32_t indentationOfLine(const Cursor& cursor, std::size_t position)
{
    while (!cursor.tokenAt(position).startsLine() && position > 0)
        --position;
    return cursor.tokenAt(position).indentation;
}

int braceStep(const Token& token)
{
    return (token.kind == TokenKind::LeftBrace ? 1 : 0) - (token.kind == TokenKind::RightBrace ? 1 : 0);
}

int bracesOpenSince(const Cursor& cursor, std::size_t first)
{
    int depth = 0;
    for (std::size_t position = first; position < cursor.position(); ++position)
        depth += braceStep(cursor.tokenAt(position));
    return depth;
}

/// Whether the next token goes on with what is before it, wherever it stands.
bool continuesItem(const Cursor& cursor)
{
    return cursor.at(TokenKind::Else) || cursor.at(TokenKind::LeftBrace) || cursor.at(TokenKind::Semicolon) ||
           cursor.at(TokenKind::Comma) || cursor.at(TokenKind::RightParen) ||
           cursor.at(TokenKind::RightBracket) || cursor.atWord("catch") || cursor.atWord("finally");
}

} // namespace

void skipItem(Cursor& cursor, std::size_t first)
{
    const bool ownsLine = cursor.tokenAt(first).startsLine();
    const std::uint32_t indentation = indentationOfLine(cursor, first);
    int depth = bracesOpenSince(cursor, first);

    while (!cursor.isAtEnd()) {
        const Token& next = cursor.peek();
        const bool isOutside =
            ownsLine ? next.indentation < indentation || (depth <= 0 && next.indentation == indentation)
                     : depth <= 0;
        if (next.kind == TokenKind::RightBrace && isOutside && !cursor.at(TokenKind::RightParen, 1))
            return;
        if (cursor.position() > first && next.kind != TokenKind::RightBrace && !continuesItem(cursor)) {
            if (next.indentation <= indentation && (depth <= 0 || isAtKeywordDeclaration(cursor)))
                return;
            if (!ownsLine && depth <= 0 && cursor.previous().kind == TokenKind::Semicolon &&
                cursor.tokenAt(first).kind != TokenKind::For)
                return;
        }
        depth += braceStep(cursor.advance());
    }
}

void skipDeclaration(Cursor& cursor, std::size_t first, std::uint32_t indentation)
{
    int depth = bracesOpenSince(cursor, first);
    if (cursor.position() == first)
        depth += braceStep(cursor.advance());

    while (!cursor.isAtEnd()) {
        const Token& next = cursor.peek();
        if (next.kind == TokenKind::RightBrace && depth <= 0 && next.indentation < indentation)
            return;
        const bool isAligned = next.indentation <= indentation;
        const bool followsBlock = depth <= 0 && cursor.previous().kind == TokenKind::RightBrace;
        if ((isAligned || followsBlock) && isAtKeywordDeclaration(cursor))
            return;
        if (isAligned &&
            (isAtFunction(cursor) || (depth <= 0 && (isAtTypedName(cursor) || cursor.atWord("const")))))
            return;
        depth += braceStep(cursor.advance());
    }
}

bool isAtLeftovers(const Cursor& cursor, std::uint32_t indentation)
{
    const Token& next = cursor.peek();
    return next.startsLine() && (next.indentation > indentation ||
                                 (next.indentation == indentation && next.kind == TokenKind::RightBrace));
}

Braces::Braces(Cursor& cursor, Holding holding)
    : m_cursor(cursor),
      m_opening(cursor.position()),
      m_holding(holding),
      m_areMissing(!cursor.at(TokenKind::LeftBrace) && cursor.forgives())
{
    if (!m_areMissing)
        cursor.expect(TokenKind::LeftBrace);
}

bool Braces::close()
{
    if (m_areMissing)
        return true;
    while (m_cursor.at(TokenKind::Semicolon)) {
        m_cursor.report(diagnose(problems::straySemicolon, m_cursor.here()), removingNext(m_cursor));
        m_cursor.advance();
    }
    while (isAtOrphanedBrace())
        m_cursor.advance();
    if (m_cursor.accept(TokenKind::RightBrace))
        return true;
    if (!isPastEnd())
        return false;

    // An earlier mistake may well have swallowed the brace.
    if (!m_cursor.hasErredSince(m_opening)) {
        const std::size_t opening = findUnclosed();
        m_cursor.report(diagnose(problems::unclosedBrace, m_cursor.rangeOf(m_cursor.tokenAt(opening)),
                                 m_cursor.describe(m_cursor.peek())),
                        closingFix(opening));
    }
    return true;
}

/// A '}' indented further than this block is the partner of a '{' that an earlier mistake lost.
bool Braces::isAtOrphanedBrace() const
{
    const Token& next = m_cursor.peek();
    return next.kind == TokenKind::RightBrace && next.startsLine() && m_cursor.hasErredSince(m_opening) &&
           next.indentation > indentationOfLine(m_cursor, m_opening);
}

bool Braces::isPastEnd() const
{
    if (m_cursor.isAtEnd())
        return true;
    return m_holding != Holding::Declarations && m_cursor.peek().indentation == 0 &&
           (isAtKeywordDeclaration(m_cursor) || (m_holding == Holding::Statements && isAtFunction(m_cursor)));
}

/// The brace that lacks its partner has taken that of the brace around it, which is indented less.
std::size_t Braces::findUnclosed() const
{
    struct Opening {
        std::size_t position;
        std::uint32_t indentation;
    };
    std::vector<Opening> open;
    std::uint32_t indentation = indentationOfLine(m_cursor, m_opening);
    for (std::size_t position = m_opening; position < m_cursor.position(); ++position) {
        const Token& token = m_cursor.tokenAt(position);
        if (token.startsLine())
            indentation = token.indentation;
        if (token.kind == TokenKind::LeftBrace) {
            open.push_back({position, indentation});
        } else if (token.kind == TokenKind::RightBrace && !open.empty()) {
            if (token.indentation < open.back().indentation)
                return open.back().position;
            open.pop_back();
        }
    }
    return m_opening;
}

/// The '}' goes below the last line that is indented further than the '{'.
Diagnostic::Fix Braces::closingFix(std::size_t opening) const
{
    const std::uint32_t indentation = indentationOfLine(m_cursor, opening);
    std::size_t last = opening;
    while (last + 1 < m_cursor.position() && m_cursor.tokenAt(last + 1).indentation > indentation)
        ++last;
    const SourceFile& file = m_cursor.file();
    const std::string_view line = file.line(file.locate(m_cursor.tokenAt(opening).begin).line);
    return fixes::addingLine(file.text(), m_cursor.rangeOf(m_cursor.tokenAt(last)),
                             std::string(line.substr(0, line.find_first_not_of(" \t"))) + '}');
}

} // namespace tidepool::syntax
