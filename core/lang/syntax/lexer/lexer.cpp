#include "core/lang/syntax/lexer/lexer.h"

#include "core/base/ascii.h"
#include "core/base/utf8.h"
#include "core/lang/syntax/lexer/directives.h"
#include "core/lang/syntax/lexer/literals.h"
#include "core/lang/syntax/lexer/strays.h"

#include <utility>

namespace tidepool::syntax {
namespace {

class Lexer {
public:
    Lexer(FileId file, std::string_view text, const Symbols& symbols, ErrorLog& errors)
        : m_scanner(file, text, errors), m_directives(m_scanner, symbols)
    {
        m_tokens.list.reserve(text.size() / 4);
    }

    Tokens run() &&
    {
        m_scanner.accept(byteOrderMark);
        m_lineStart = m_scanner.offset();
        skipLayout();
        while (!m_scanner.isAtEnd() && !m_scanner.errors().isFull()) {
            scanToken();
            skipLayout();
        }
        m_directives.finish();
        std::move(m_oddSpaces).report(m_scanner.errors());
        emit(TokenKind::End, m_scanner.offset());
        return std::move(m_tokens);
    }

private:
    void skipLayout()
    {
        while (true) {
            m_scanner.takeWhile(isBlank);
            const char c = m_scanner.peek();
            if (c == '\n' || c == '\r') {
                m_scanner.advance();
                m_lineStart = m_scanner.offset();
            } else if (c == '/' && m_scanner.peek(1) == '/') {
                scanLineComment();
            } else if (c == '/' && m_scanner.peek(1) == '*') {
                scanBlockComment();
            } else if (c == '#' && m_lineStart) {
                for (const SourceRange line : m_directives.scan())
                    m_tokens.inactive.push_back(line);
            } else if (!m_oddSpaces.accept(m_scanner)) {
                return;
            }
        }
    }

    void scanLineComment()
    {
        std::string_view line = m_scanner.takeRestOfLine();
        if (!m_lineStart || !line.starts_with("///") || line.starts_with("////"))
            return;
        line.remove_prefix(line.starts_with("/// ") ? 4 : 3);
        if (!m_documentation.empty())
            m_documentation += '\n';
        m_documentation += line;
    }

    void scanBlockComment()
    {
        const std::uint32_t begin = m_scanner.offset();
        m_scanner.advance(2);
        if (const std::size_t end = m_scanner.rest().find("*/"); end != std::string_view::npos) {
            m_scanner.advance(end + 2);
            return;
        }
        m_scanner.report(problems::unclosedComment, begin);
        m_scanner.advance(m_scanner.rest().size());
        emit(TokenKind::Invalid, begin);
    }

    void scanToken()
    {
        const std::uint32_t begin = m_scanner.offset();
        const char c = m_scanner.peek();
        if (isNameStart(c))
            emit(kindOfWord(m_scanner.takeWhile(isNamePart)), begin);
        else if (ascii::isDigit(c) || (c == '.' && ascii::isDigit(m_scanner.peek(1))))
            emitLiteral(TokenKind::Literal, begin, scanNumber(m_scanner));
        else if (c == '"')
            emitLiteral(TokenKind::Literal, begin, scanText(m_scanner));
        else if (c == '\'')
            emitLiteral(TokenKind::Literal, begin, scanChar(m_scanner));
        else if (c == '$' && m_scanner.peek(1) == '"')
            scanInterpolation();
        else
            scanPunctuation();
    }

    void scanPunctuation()
    {
        const std::uint32_t begin = m_scanner.offset();
        const Punctuation punctuation = matchPunctuation(m_scanner.rest());
        if (punctuation.kind == TokenKind::Invalid)
            scanStrayCharacter(m_scanner);
        m_scanner.advance(punctuation.length);
        emit(punctuation.kind, begin);
    }

    /// Text that is not closed becomes one Invalid token, so the parser sees only whole ones.
    void scanInterpolation()
    {
        const std::uint32_t begin = m_scanner.offset();
        const std::size_t first = m_tokens.list.size();
        m_scanner.advance(2);
        emit(TokenKind::TextStart, begin);

        ++m_textDepth;
        const bool isClosed = scanPieces(begin);
        --m_textDepth;
        if (isClosed)
            return;
        m_scanner.takeRestOfLine();
        m_tokens.list.resize(first + 1);
        m_tokens.list.back().kind = TokenKind::Invalid;
        m_tokens.list.back().end = m_scanner.offset();
    }

    bool scanPieces(std::uint32_t begin)
    {
        if (m_textDepth > maxNesting) {
            m_scanner.report(problems::nestedTooDeeply, begin, maxNesting);
            return false;
        }
        do {
            scanPiece();
            if (m_scanner.isAtLineEnd()) {
                reportUnclosedText(m_scanner, begin);
                return false;
            }
            if (m_scanner.accept("\"")) {
                emit(TokenKind::TextEnd, m_scanner.offset() - 1);
                return true;
            }
        } while (scanHole());
        return false;
    }

    void scanPiece()
    {
        const std::uint32_t begin = m_scanner.offset();
        std::string text;
        while (!m_scanner.isAtLineEnd() && m_scanner.peek() != '"') {
            if (m_scanner.accept("{{"))
                text += '{';
            else if (m_scanner.accept("}}"))
                text += '}';
            else if (m_scanner.peek() == '{')
                break;
            else if (m_scanner.accept("}"))
                m_scanner.report(problems::loneBraceInText, m_scanner.offset() - 1);
            else
                scanTextCharacter(m_scanner, text);
        }
        if (!text.empty())
            emitLiteral(TokenKind::TextPiece, begin, LiteralExpr{std::move(text)});
    }

    bool scanHole()
    {
        const std::uint32_t begin = m_scanner.offset();
        m_scanner.advance();
        emit(TokenKind::HoleStart, begin);
        if (!scanHoleExpression())
            return false;
        if (m_scanner.accept(":")) {
            const std::uint32_t format = m_scanner.offset();
            m_scanner.takeWhile([](char c) { return c != '}' && c != '\n' && c != '\r'; });
            emit(TokenKind::HoleFormat, format);
        }
        if (!m_scanner.accept("}")) {
            m_scanner.report(problems::unclosedHole, begin);
            return false;
        }
        emit(TokenKind::HoleEnd, m_scanner.offset() - 1);
        return true;
    }

    /// False if a mistake in it, already reported, took the rest of the line.
    bool scanHoleExpression()
    {
        int depth = 0;
        while (true) {
            m_scanner.takeWhile(isBlank);
            const char c = m_scanner.peek();
            if (m_scanner.isAtLineEnd() || (depth == 0 && (c == '}' || c == ':')) || isAtLastQuote())
                return true;
            if (c == '(' || c == '[' || c == '{')
                ++depth;
            else if ((c == ')' || c == ']' || c == '}') && depth > 0)
                --depth;
            scanToken();
            if (m_tokens.list.back().kind == TokenKind::Invalid && m_scanner.isAtLineEnd())
                return false;
        }
    }

    /// In a hole, such a quote cannot open text: it was meant to close the text around the hole.
    bool isAtLastQuote() const
    {
        return m_scanner.peek() == '"' && m_scanner.peek(firstOf("\"\r\n", 1)) != '"';
    }

    std::size_t firstOf(std::string_view characters, std::size_t from) const
    {
        const std::string_view rest = m_scanner.rest();
        return std::min(rest.find_first_of(characters, from), rest.size());
    }

    void emitLiteral(TokenKind kind, std::uint32_t begin, std::optional<LiteralExpr> literal)
    {
        emit(literal ? kind : TokenKind::Invalid, begin);
        if (!literal)
            return;
        m_tokens.list.back().literal = static_cast<std::uint32_t>(m_tokens.literals.size());
        m_tokens.literals.push_back(std::move(*literal));
    }

    void emit(TokenKind kind, std::uint32_t begin)
    {
        Token token{.kind = kind, .begin = begin, .end = m_scanner.offset()};
        if (m_lineStart)
            token.indentation = begin - *m_lineStart;
        m_lineStart.reset();
        if (!m_documentation.empty()) {
            token.documentation = static_cast<std::uint32_t>(m_tokens.documentation.size());
            m_tokens.documentation.push_back(std::exchange(m_documentation, {}));
        }
        m_tokens.list.push_back(token);
    }

    Scanner m_scanner;
    Directives m_directives;
    OddSpaces m_oddSpaces;
    Tokens m_tokens;
    /// Set until the line has a token.
    std::optional<std::uint32_t> m_lineStart;
    /// The `///` lines since the last token.
    std::string m_documentation;
    int m_textDepth = 0;
};

} // namespace

Tokens tokenize(FileId file, std::string_view text, const Symbols& symbols, ErrorLog& errors)
{
    return Lexer(file, text, symbols, errors).run();
}

} // namespace tidepool::syntax
