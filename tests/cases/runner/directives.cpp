#include "tests/cases/runner/directives.h"

#include <QRegularExpression>

#include <algorithm>
#include <iterator>

namespace tidepool {

Directives::Directives(const Sources& sources)
{
    // The text of a directive ends where the next one begins.
    static const QString opening = "// (ticks:|frames:|expect:|allow-extra-output|fault:|time-limit:|"
                                   "reject:|warn:|hint:|schedule:|schedule-not:|huge-run)";
    static const QRegularExpression pattern(opening + R"( ?(.*?)\s*(?=$|)" + opening + ")");

    for (const FileId id : sources.ids()) {
        const SourceFile& file = sources[id];
        if (file.origin() == SourceOrigin::Prelude)
            continue;
        for (int line = 1; line <= file.lineCount(); ++line) {
            const std::string_view text = file.line(line);
            for (const auto& match : pattern.globalMatch(QString::fromUtf8(text.data(), std::ssize(text))))
                m_all.push_back(
                    {match.captured(1).remove(':').toStdString(), match.captured(2).toStdString(), id, line});
        }
    }
}

std::vector<Directive> Directives::named(std::string_view name) const
{
    std::vector<Directive> found;
    std::ranges::copy_if(m_all, std::back_inserter(found),
                         [&](const Directive& directive) { return directive.name == name; });
    return found;
}

} // namespace tidepool
