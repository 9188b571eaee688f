#include "core/lang/syntax/lexer/directives.h"

#include "core/lang/packages/language_version.h"
#include "core/lang/syntax/lexer/strays.h"

namespace tidepool::syntax {
namespace {

bool isSymbolName(std::string_view name)
{
    return !name.empty() && isNameStart(name.front()) && std::ranges::all_of(name, isNamePart) &&
           name != "true" && name != "false";
}

/// Works out what follows `#if` while reading it.
class ConditionScanner {
public:
    ConditionScanner(Scanner& scanner, const Symbols& symbols) : m_scanner(scanner), m_symbols(symbols) {}

    std::optional<bool> scan()
    {
        const bool value = scanOr();
        return m_isMalformed ? std::nullopt : std::optional(value);
    }

private:
    bool scanOr()
    {
        bool value = scanAnd();
        while (accept("||"))
            value = scanAnd() || value;
        return value;
    }

    bool scanAnd()
    {
        bool value = scanComparison();
        while (accept("&&"))
            value = scanComparison() && value;
        return value;
    }

    bool scanComparison()
    {
        bool value = scanNegation();
        while (true) {
            if (accept("=="))
                value = scanNegation() == value;
            else if (accept("!="))
                value = scanNegation() != value;
            else
                return value;
        }
    }

    bool scanNegation()
    {
        bool isNegated = false;
        while (accept("!"))
            isNegated = !isNegated;
        return scanOperand() != isNegated;
    }

    bool scanOperand()
    {
        if (m_depth < maxNesting && accept("(")) {
            ++m_depth;
            const bool value = scanOr();
            --m_depth;
            m_isMalformed |= !accept(")");
            return value;
        }
        m_isMalformed |= !isNameStart(m_scanner.peek());
        const std::string_view name = m_scanner.takeWhile(isNamePart);
        return name == "true" || m_symbols.contains(name) || namesReachedVersion(name);
    }

    bool accept(std::string_view text)
    {
        m_scanner.takeWhile(isBlank);
        return m_scanner.accept(text);
    }

    Scanner& m_scanner;
    const Symbols& m_symbols;
    int m_depth = 0;
    bool m_isMalformed = false;
};

} // namespace

bool isDefinable(std::string_view name)
{
    return isSymbolName(name) && !name.starts_with("TIDE_") && !name.starts_with("PACKAGE_");
}

std::vector<SourceRange> Directives::scan()
{
    std::vector<SourceRange> inactive;
    scanLine();
    while (!isOn() && !m_scanner.isAtEnd()) {
        m_scanner.takeWhile([](char c) { return isBlank(c) || c == '\r' || c == '\n'; });
        if (m_scanner.peek() == '#') {
            scanLine();
            continue;
        }
        const std::uint32_t begin = m_scanner.offset();
        m_scanner.takeRestOfLine();
        inactive.push_back(m_scanner.rangeFrom(begin));
    }
    return inactive;
}

void Directives::finish()
{
    for (const Choice& choice : m_choices)
        m_scanner.errors().add(
            diagnose(problems::misplacedDirective, choice.opening, "if", "has no '#endif'"));
}

void Directives::scanLine()
{
    const std::uint32_t begin = m_scanner.offset();
    m_scanner.advance();
    m_scanner.takeWhile(isBlank);
    const std::string_view word = m_scanner.takeWhile(isNamePart);

    if (word == "if") {
        m_choices.push_back({.opening = m_scanner.rangeFrom(begin), .isSettled = !isOn()});
        scanBranch(word, begin);
    } else if (word == "elif" || word == "else" || word == "endif") {
        if (m_choices.empty())
            m_scanner.report(problems::misplacedDirective, begin, word, "has no '#if'");
        else
            scanBranch(word, begin);
    } else if (isOn()) {
        if (word == "define" || word == "undef")
            scanDefinition(word, begin);
        else
            m_scanner.report(problems::unknownDirective, begin, word);
    }
    m_scanner.takeRestOfLine();
}

void Directives::scanBranch(std::string_view word, std::uint32_t begin)
{
    const bool hasCondition = word == "if" || word == "elif";
    if (!hasCondition && !finishLine())
        reportMalformed(word, begin, "nothing after it");
    if (word == "endif") {
        m_choices.pop_back();
        return;
    }

    Choice& choice = m_choices.back();
    if (choice.hasElse)
        m_scanner.report(problems::misplacedDirective, begin, word, "cannot follow '#else'");
    const bool holds = !hasCondition || scanCondition(word, begin);
    choice.isOn = holds && !choice.isSettled;
    choice.isSettled |= holds;
    choice.hasElse |= !hasCondition;
}

void Directives::scanDefinition(std::string_view word, std::uint32_t begin)
{
    m_scanner.takeWhile(isBlank);
    const std::string name(m_scanner.takeWhile(isNamePart));
    if (!isSymbolName(name) || !finishLine())
        reportMalformed(word, begin, "one name, and no value");
    else if (!isDefinable(name))
        reportMalformed(word, begin, "no name that starts with TIDE_ or PACKAGE_");
    else if (word == "define")
        m_symbols.insert(name);
    else
        m_symbols.erase(name);
}

bool Directives::scanCondition(std::string_view word, std::uint32_t begin)
{
    const std::optional<bool> value = ConditionScanner(m_scanner, m_symbols).scan();
    if (value && finishLine())
        return *value;
    reportMalformed(word, begin, "a condition made of names, '!', '&&', '||', '==', '!=' and parentheses");
    return false;
}

void Directives::reportMalformed(std::string_view word, std::uint32_t begin, std::string_view wanted)
{
    m_scanner.takeRestOfLine();
    const std::string_view line = m_scanner.textFrom(begin);
    if (auto pasted = diagnoseLookalike(line.substr(0, line.find("//")), m_scanner.rangeFrom(begin)))
        m_scanner.errors().add(std::move(*pasted));
    else
        m_scanner.report(problems::malformedDirective, begin, word, wanted);
}

/// Moves to the end of the line, and tells whether only a comment was left on it.
bool Directives::finishLine()
{
    m_scanner.takeWhile(isBlank);
    const std::string_view rest = m_scanner.takeRestOfLine();
    return rest.empty() || rest.starts_with("//");
}

} // namespace tidepool::syntax
