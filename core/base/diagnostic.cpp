#include "core/base/diagnostic.h"

#include "core/base/utf8.h"

#include <algorithm>

namespace tidepool {
namespace {

std::vector<const Problem*>& knownProblems()
{
    static std::vector<const Problem*> problems;
    return problems;
}

std::string renderExcerpt(SourceRange range, const Sources& sources)
{
    constexpr int reach = 120; // Characters shown on each side of the caret, since a line may be huge.
    const LineColumn start = sources.locate(range);
    const std::string_view whole = sources[range.file].line(start.line);
    const auto lineStart = static_cast<std::size_t>(whole.data() - sources[range.file].text().data());
    const std::size_t caret =
        std::clamp<std::size_t>(range.begin, lineStart, lineStart + whole.size()) - lineStart;
    const std::string_view line = whole.substr(0, caret + offsetOfCodePoint(whole.substr(caret), reach + 1));
    // From just before the caret, so that many mistakes on one long line do not each go through all of it.
    constexpr std::size_t reachInBytes = std::size_t{4} * reach;
    const std::size_t near = caret - std::min(caret, reachInBytes);
    const std::string_view before = line.substr(near, caret - near);
    const std::size_t first = near + offsetOfCodePoint(before, countCodePoints(before) + 1 - reach);

    // Tabs are repeated, so that the caret lines up at any tab width.
    std::string marks;
    for (std::size_t at = first; at < caret; at += offsetOfCodePoint(line.substr(at), 1))
        marks += line[at] == '\t' ? '\t' : ' ';
    marks += '^';
    marks.append(std::max(countCodePoints(line.substr(caret, range.end - range.begin)) - 1, 0), '~');
    return fmt::format("{:>5} | {}\n      | {}\n", start.line, line.substr(first), marks);
}

std::string renderEntry(SourceRange range, std::string_view label, std::string_view message,
                        const Sources& sources)
{
    if (!range.isSomewhere())
        return fmt::format("{}: {}\n", label, message);
    const auto [line, column] = sources.locate(range);
    return fmt::format("{}:{}:{}: {}: {}\n{}", sources[range.file].name(), line, column, label, message,
                       renderExcerpt(range, sources));
}

} // namespace

Problem::Problem(std::string_view code, std::string_view message, std::string_view hint, Severity severity)
    : code(code), message(message), hint(hint), severity(severity)
{
    knownProblems().push_back(this);
}

std::span<const Problem* const> Problem::all()
{
    return knownProblems();
}

Diagnostic makeDiagnostic(const Problem& problem, SourceRange range, fmt::format_args arguments)
{
    return {.code = problem.code,
            .severity = problem.severity,
            .range = range,
            .message = fmt::vformat(problem.message, arguments),
            .hint = fmt::vformat(problem.hint, arguments)};
}

Diagnostic& Diagnostics::add(Diagnostic diagnostic)
{
    m_errorCount += diagnostic.severity == Severity::Error ? 1 : 0;
    return m_found.emplace_back(std::move(diagnostic));
}

std::vector<Diagnostic> Diagnostics::sorted() const
{
    std::vector<Diagnostic> result(m_found.begin(), m_found.end());
    std::ranges::stable_sort(result, {}, &Diagnostic::range);
    const auto repeats = std::ranges::unique(result, [](const Diagnostic& a, const Diagnostic& b) {
        return a.range == b.range && a.message == b.message;
    });
    result.erase(repeats.begin(), repeats.end());
    return result;
}

std::string render(const Diagnostic& diagnostic, const Sources& sources)
{
    const std::string_view label = diagnostic.severity == Severity::Error ? "error" : "warning";
    std::string text = renderEntry(diagnostic.range, label, diagnostic.message, sources);
    if (!diagnostic.hint.empty())
        text += fmt::format("      = hint: {}\n", diagnostic.hint);
    for (const Diagnostic::Note& note : diagnostic.notes)
        text += renderEntry(note.range, "note", note.message, sources);
    return text;
}

} // namespace tidepool
