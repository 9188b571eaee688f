#pragma once

#include "core/lang/syntax/lexer/scanner.h"
#include "core/lang/syntax/parser.h"

namespace tidepool::syntax {

/// Follows the `#if` lines of one file.
class Directives {
public:
    Directives(Scanner& scanner, Symbols symbols) : m_scanner(scanner), m_symbols(std::move(symbols)) {}

    /// Starts at a '#' that begins a line. Reads that line, and passes over those that it turns off,
    /// which it returns.
    std::vector<SourceRange> scan();
    /// Reports each `#if` that the file leaves open.
    void finish();

private:
    struct Choice {
        SourceRange opening;
        bool isOn = false;
        /// No later branch can be on.
        bool isSettled = false;
        bool hasElse = false;
    };

    bool isOn() const { return m_choices.empty() || m_choices.back().isOn; }
    void scanLine();
    void scanBranch(std::string_view word, std::uint32_t begin);
    void scanDefinition(std::string_view word, std::uint32_t begin);
    bool scanCondition(std::string_view word, std::uint32_t begin);
    void reportMalformed(std::string_view word, std::uint32_t begin, std::string_view wanted);
    bool finishLine();

    Scanner& m_scanner;
    Symbols m_symbols;
    std::vector<Choice> m_choices;
};

} // namespace tidepool::syntax
