#pragma once

#include "core/lang/syntax/error_log.h"
#include "core/lang/syntax/lexer/token.h"
#include "core/lang/syntax/unfinished.h"

#include <algorithm>

namespace tidepool::syntax {

/// Thrown after a mistake is reported, and caught by the list of statements, members or
/// declarations around it, which skips to its next item.
struct Abandon {};

/// A position among a file's tokens, which the parts of the parser share.
class Cursor {
public:
    /// With a `caret` the code is unfinished: see parseUnfinished.
    Cursor(FileId id, const SourceFile& file, Tokens tokens, ErrorLog& errors, Caret* caret = nullptr);

    const SourceFile& file() const { return m_file; }
    std::size_t position() const { return m_position; }
    /// Stays at End.
    const Token& peek(std::size_t ahead = 0) const { return tokenAt(m_position + ahead); }
    const Token& tokenAt(std::size_t position) const
    {
        return m_tokens.list[std::min(position, m_tokens.list.size() - 1)];
    }
    const Token& previous() const { return tokenAt(m_position == 0 ? 0 : m_position - 1); }

    bool at(TokenKind kind, std::size_t ahead = 0) const { return peek(ahead).kind == kind; }
    bool atName(std::size_t ahead = 0) const { return at(TokenKind::Identifier, ahead); }
    bool atWord(std::string_view word, std::size_t ahead = 0) const
    {
        return atName(ahead) && textOf(peek(ahead)) == word;
    }
    /// Also true once the file has too many errors.
    bool isAtEnd() const { return at(TokenKind::End) || m_errors.isFull(); }

    const Token& advance();
    bool accept(TokenKind kind);
    bool acceptWord(std::string_view word);
    void expect(TokenKind kind);
    void expectWord(std::string_view word);
    Name expectName(std::string_view what = "a name");
    /// At the end of a line, a missing one is reported and parsing simply goes on.
    void expectSemicolon();
    /// Takes one '>', even out of '>>' or '>='.
    void expectClosingAngle();

    std::string_view textOf(const Token& token) const
    {
        return m_text.substr(token.begin, token.end - token.begin);
    }
    SourceRange rangeOf(const Token& token) const { return {m_id, token.begin, token.end}; }
    /// Of the next token.
    SourceRange here() const { return rangeOf(peek()); }
    /// From the start of `first` through the last token taken.
    SourceRange since(SourceRange first) const
    {
        return {m_id, first.begin, std::max(first.begin, m_takenEnd)};
    }
    /// `'foo'`, or `the end of the file`.
    std::string describe(const Token& token) const;

    LiteralExpr takeLiteral();
    /// The `///` lines above the next token.
    std::string documentation() const;

    /// Says nothing if the mistake is only the echo of the last one.
    void report(Diagnostic diagnostic);
    void report(Diagnostic diagnostic, Diagnostic::Fix fix);
    template <class... Arguments>
    void report(const Problem& problem, SourceRange range, const Arguments&... arguments)
    {
        report(diagnose(problem, range, arguments...));
    }
    [[noreturn]] void fail(Diagnostic diagnostic, Diagnostic::Fix fix);
    template <class... Arguments>
    [[noreturn]] void fail(const Problem& problem, SourceRange range, const Arguments&... arguments)
    {
        report(problem, range, arguments...);
        throw Abandon{};
    }
    [[noreturn]] void failExpecting(std::string_view what);
    /// Fails as that does, unless the code is unfinished.
    void missClosing(std::string_view what, TokenKind closing);
    /// Whether a mistake was found at or after `position`.
    bool hasErredSince(std::size_t position) const { return m_lastErrorAt && *m_lastErrorAt >= position; }

    /// Whether to go on as if what is missing here were written.
    bool forgives();
    /// Abandons an item that was forgiven all it has, which its list would else parse for ever.
    void requireProgress(std::size_t first) const;
    bool isAtCaret() const { return m_caret && m_caret->file == m_id && m_caret->offset == peek().begin; }
    /// Says which keywords could come next.
    void offer(std::initializer_list<std::string_view> keywords);

private:
    friend class Chain;
    friend class Nesting;

    Diagnostic expecting(std::string_view what) const;
    SourceRange endOfTaken() const { return {m_id, m_takenEnd, m_takenEnd}; }

    FileId m_id;
    const SourceFile& m_file;
    std::string_view m_text;
    Tokens m_tokens;
    ErrorLog& m_errors;
    Caret* m_caret;
    std::size_t m_position = 0;
    std::uint32_t m_takenEnd = 0;
    std::optional<std::size_t> m_lastErrorAt;
    int m_nesting = 0;
    /// The depth of the lowest leaf in the innermost Chain.
    int m_deepest = 0;
};

/// Lives while the parser recurses, and refuses to go deeper than maxNesting.
class Nesting {
public:
    explicit Nesting(Cursor& cursor);
    Nesting(const Nesting&) = delete;
    Nesting& operator=(const Nesting&) = delete;
    ~Nesting() { --m_cursor.m_nesting; }

private:
    Cursor& m_cursor;
};

/// Lives while a loop builds `a + b + c`, which deepens the tree without deepening the parser.
class Chain {
public:
    explicit Chain(Cursor& cursor);
    Chain(const Chain&) = delete;
    Chain& operator=(const Chain&) = delete;
    ~Chain();

    /// All that was parsed since the chain began goes one level down. Refuses to pass maxTreeDepth.
    void link();

private:
    Cursor& m_cursor;
    int m_deepestOutside;
};

} // namespace tidepool::syntax
