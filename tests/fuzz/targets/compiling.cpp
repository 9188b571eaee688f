#include "tests/fuzz/targets/compiling.h"

#include "core/ir/pipeline.h"
#include "core/lang/analysis/planning.h"
#include "core/lang/compile.h"
#include "core/lang/references.h"
#include "tests/fuzz/targets/target.h"

#include <algorithm>

namespace tidepool::fuzz {
namespace {

void checkRange(SourceRange range, const Sources& sources, std::string_view message)
{
    require(!range.isSomewhere() ||
                (range.begin <= range.end && range.end <= sources[range.file].text().size()),
            "a range lies in its file", message);
}

void checkFix(const Diagnostic::Fix& fix, const Sources& sources)
{
    std::vector<SourceRange> ranges;
    for (const Diagnostic::Replacement& replacement : fix.replacements) {
        require(replacement.range.isSomewhere(), "a fix has a place", fix.title);
        checkRange(replacement.range, sources, fix.title);
        ranges.push_back(replacement.range);
    }
    std::ranges::sort(ranges);
    const auto overlap = [](SourceRange a, SourceRange b) { return a.file == b.file && a.end > b.begin; };
    require(std::ranges::adjacent_find(ranges, overlap) == ranges.end(), "a fix's parts do not overlap",
            fix.title);
}

void checkDiagnostics(std::span<const Diagnostic> diagnostics, const Sources& sources)
{
    for (const Diagnostic& diagnostic : diagnostics) {
        checkRange(diagnostic.range, sources, diagnostic.message);
        for (const Diagnostic::Note& note : diagnostic.notes)
            checkRange(note.range, sources, note.message);
        for (const Diagnostic::Fix& fix : diagnostic.fixes)
            checkFix(fix, sources);
        const std::string shown = render(diagnostic, sources);
        require(!diagnostic.range.isSomewhere() || !sources.isInPrelude(diagnostic.range),
                "the prelude is never to blame", shown);
    }
}

} // namespace

bool compileAndLower(const Sources& gameFiles)
{
    // The editor also indexes names and forgives scenes. Indexing is slow, so few inputs get that.
    const bool isForEditor = gameFiles[gameFiles.ids().back()].text().size() % 4 == 0;
    const Compilation compiled =
        isForEditor ? compileAndIndex(gameFiles, {.forgivesScenes = true}).compilation : compile(gameFiles);
    checkDiagnostics(compiled.diagnostics, *compiled.sources);
    if (!compiled.program)
        return false;
    const Program& program = *compiled.program;
    reportSchedule(program, planSystems(program), "game");
    ir::build(program, ir::OptionalPasses::Run);
    return true;
}

} // namespace tidepool::fuzz
