#pragma once

#include "core/base/source.h"

#include <fmt/core.h>

#include <deque>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tidepool {

enum class Severity : std::uint8_t { Error, Warning };

/// One kind of mistake, with its wording. Each pass keeps its problems in a catalogue header:
///
///     inline const Problem readOnlyWrite{"read-only-write", "'{0}' is read-only", "declare it 'mut {0}'"};
///
/// The message and the hint are fmt patterns over the same arguments. The code is part of the
/// JSON that tools read, so it never changes.
struct Problem {
    Problem(std::string_view code, std::string_view message, std::string_view hint = {},
            Severity severity = Severity::Error);
    Problem(const Problem&) = delete;
    Problem& operator=(const Problem&) = delete;

    /// Every problem that the program can report, so that a test can demand a case for each.
    static std::span<const Problem* const> all();

    std::string_view code;
    std::string_view message;
    std::string_view hint;
    Severity severity;
};

/// One mistake at one place. The terminal, the editor and the tests all read these.
struct Diagnostic {
    /// A second place that explains the first, such as a link of a call chain.
    struct Note {
        SourceRange range;
        std::string message;
    };

    /// An empty range inserts, and empty text removes.
    struct Replacement {
        SourceRange range;
        std::string text;
    };

    /// A change that puts the mistake right. Its replacements do not overlap.
    struct Fix {
        std::string title;
        std::vector<Replacement> replacements;
    };

    std::string_view code;
    Severity severity = Severity::Error;
    SourceRange range;
    std::string message;
    std::string hint;
    std::vector<Note> notes;
    /// The likeliest first.
    std::vector<Fix> fixes;
};

Diagnostic makeDiagnostic(const Problem& problem, SourceRange range, fmt::format_args arguments);

template <class... Arguments>
Diagnostic diagnose(const Problem& problem, SourceRange range, const Arguments&... arguments)
{
    return makeDiagnostic(problem, range, fmt::make_format_args(arguments...));
}

/// Collects what the passes find.
class Diagnostics {
public:
    /// The result stays valid, so a hint or notes can be added to it.
    template <class... Arguments>
    Diagnostic& report(const Problem& problem, SourceRange range, const Arguments&... arguments)
    {
        return add(diagnose(problem, range, arguments...));
    }
    Diagnostic& add(Diagnostic diagnostic);

    int errorCount() const { return m_errorCount; }
    bool hasErrors() const { return m_errorCount > 0; }
    /// In source order. Code that is checked twice reports each mistake once.
    std::vector<Diagnostic> sorted() const;

private:
    std::deque<Diagnostic> m_found;
    int m_errorCount = 0;
};

/// `file:line:column: error: message`, then the source line, a caret, the hint and the notes.
std::string render(const Diagnostic& diagnostic, const Sources& sources);

} // namespace tidepool
