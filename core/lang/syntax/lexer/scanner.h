#pragma once

#include "core/base/ascii.h"
#include "core/lang/syntax/error_log.h"

#include <algorithm>

namespace tidepool::syntax {

inline bool isNameStart(char c)
{
    return ascii::isLetter(c) || c == '_';
}

inline bool isNamePart(char c)
{
    return isNameStart(c) || ascii::isDigit(c);
}

inline bool isBlank(char c)
{
    return c == ' ' || c == '\t' || c == '\f' || c == '\v';
}

/// A position in a file's text, which the parts of the lexer share.
class Scanner {
public:
    Scanner(FileId file, std::string_view text, ErrorLog& errors)
        : m_file(file), m_text(text), m_errors(errors)
    {}

    std::uint32_t offset() const { return m_offset; }
    bool isAtEnd() const { return m_offset == m_text.size(); }
    bool isAtLineEnd() const { return isAtEnd() || peek() == '\n' || peek() == '\r'; }
    /// Zero past the end.
    char peek(std::size_t ahead = 0) const
    {
        return m_offset + ahead < m_text.size() ? m_text[m_offset + ahead] : '\0';
    }
    std::string_view rest() const { return m_text.substr(m_offset); }
    std::string_view textFrom(std::uint32_t begin) const { return m_text.substr(begin, m_offset - begin); }

    void advance(std::size_t bytes = 1)
    {
        m_offset = static_cast<std::uint32_t>(std::min(m_offset + bytes, m_text.size()));
    }
    bool accept(std::string_view expected)
    {
        const bool isThere = rest().starts_with(expected);
        advance(isThere ? expected.size() : 0);
        return isThere;
    }
    template <class Predicate>
    std::string_view takeWhile(Predicate holds)
    {
        const std::uint32_t begin = m_offset;
        while (!isAtEnd() && holds(m_text[m_offset]))
            ++m_offset;
        return textFrom(begin);
    }
    /// Leaves the line's end.
    std::string_view takeRestOfLine()
    {
        return takeWhile([](char c) { return c != '\n' && c != '\r'; });
    }

    SourceRange rangeFrom(std::uint32_t begin) const { return {m_file, begin, m_offset}; }

    /// About the text from `begin` to here.
    template <class... Arguments>
    void report(const Problem& problem, std::uint32_t begin, const Arguments&... arguments)
    {
        m_errors.add(diagnose(problem, rangeFrom(begin), arguments...));
    }
    ErrorLog& errors() { return m_errors; }

private:
    FileId m_file;
    std::string_view m_text;
    ErrorLog& m_errors;
    std::uint32_t m_offset = 0;
};

} // namespace tidepool::syntax
