#include "tests/fuzz/targets/compiling.h"

#include "core/ir/pipeline.h"
#include "core/lang/analysis/analyze.h"
#include "core/lang/analysis/planning.h"
#include "core/lang/assets/assets.h"
#include "core/lang/check/check.h"
#include "core/lang/parse_game.h"
#include "core/lang/references.h"
#include "core/lang/syntax/parser.h"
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

struct ParsedPrelude {
    ParsedPrelude()
    {
        Diagnostics none;
        trees = parseGame(sources, {}, none);
    }

    Sources sources;
    /// Those of a game follow while it is checked.
    std::vector<syntax::File> trees;
};

/// The editor also indexes names and forgives scenes. Indexing is slow, so few inputs get that.
void checkAndAnalyze(std::span<const syntax::File> trees, Program& program, Diagnostics& diagnostics)
{
    const bool isForEditor = (*program.sources)[trees.back().id].text().size() % 4 == 0;
    Diagnostics forgiven;
    ReferenceIndex index;
    check(trees, program, diagnostics,
          isForEditor ? CheckOptions{.sceneDiagnostics = &forgiven, .references = &index} : CheckOptions{});
    analyze(program, diagnostics);
    index.finish();
    checkDiagnostics(forgiven.sorted(), *program.sources);
}

} // namespace

bool compileAndLower(const Sources& gameFiles)
{
    static ParsedPrelude prelude;
    const auto sources = std::make_shared<Sources>(prelude.sources);
    Program program;
    program.sources = sources;
    program.assets = std::make_shared<Assets>();
    Diagnostics diagnostics;

    prelude.trees.resize(prelude.sources.ids().size());
    for (const FileId id : gameFiles.ids()) {
        const SourceFile& file = gameFiles[id];
        const FileId added = sources->add(file.name(), file.text(), file.origin(), file.path());
        prelude.trees.push_back(syntax::parse(*sources, added, {"DEBUG"}, diagnostics));
    }
    if (!diagnostics.hasErrors())
        checkAndAnalyze(prelude.trees, program, diagnostics);
    checkDiagnostics(diagnostics.sorted(), *sources);
    if (diagnostics.hasErrors())
        return false;
    reportSchedule(program, planSystems(program), "game");
    ir::build(program, ir::OptionalPasses::Run);
    return true;
}

} // namespace tidepool::fuzz
