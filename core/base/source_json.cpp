#include "core/base/source_json.h"

#include <nlohmann/json.hpp>

namespace tidepool {

nlohmann::ordered_json toJson(SourceRange range, const Sources& sources)
{
    if (!range.isSomewhere())
        return nullptr;
    const SourceFile& file = sources[range.file];
    const LineColumn begin = file.locate(range.begin);
    const LineColumn end = file.locate(range.end);
    return {{"file", file.name()},
            {"line", begin.line},
            {"column", begin.column},
            {"endLine", end.line},
            {"endColumn", end.column}};
}

nlohmann::ordered_json toJson(const Diagnostic& diagnostic, const Sources& sources)
{
    auto notes = nlohmann::ordered_json::array();
    for (const Diagnostic::Note& note : diagnostic.notes)
        notes.push_back({{"message", note.message}, {"at", toJson(note.range, sources)}});
    auto fixes = nlohmann::ordered_json::array();
    for (const Diagnostic::Fix& fix : diagnostic.fixes) {
        auto replacements = nlohmann::ordered_json::array();
        for (const Diagnostic::Replacement& replacement : fix.replacements)
            replacements.push_back({{"at", toJson(replacement.range, sources)}, {"text", replacement.text}});
        fixes.push_back({{"title", fix.title}, {"replacements", replacements}});
    }
    return {{"severity", diagnostic.severity == Severity::Error ? "error" : "warning"},
            {"code", diagnostic.code},
            {"message", diagnostic.message},
            {"hint", diagnostic.hint},
            {"at", toJson(diagnostic.range, sources)},
            {"notes", notes},
            {"fixes", fixes}};
}

} // namespace tidepool
