#include "core/lang/compile.h"

#include "core/lang/analysis/analyze.h"
#include "core/lang/assets/assets.h"
#include "core/lang/check/check.h"
#include "core/lang/prelude.h"
#include "core/lang/syntax/parser.h"

namespace tidepool {
namespace {

std::vector<syntax::File> parseAll(const Sources& sources, const CompileOptions& options,
                                   Diagnostics& diagnostics)
{
    const syntax::Symbols symbols(options.symbols.begin(), options.symbols.end());
    std::vector<syntax::File> files;
    for (const SourceOrigin origin : {SourceOrigin::Prelude, SourceOrigin::Game}) {
        for (const FileId file : sources.ids()) {
            if (sources[file].origin() == origin)
                files.push_back(syntax::parse(sources, file, symbols, diagnostics));
        }
    }
    return files;
}

} // namespace

Compilation compile(Sources gameFiles, const CompileOptions& options)
{
    const auto sources = std::make_shared<Sources>(std::move(gameFiles));
    addPrelude(*sources);
    auto program = std::make_shared<Program>();
    program->sources = sources;
    program->assets = std::make_shared<Assets>();

    Diagnostics diagnostics;
    const std::vector<syntax::File> files = parseAll(*sources, options, diagnostics);
    if (!diagnostics.hasErrors())
        check(files, *program, diagnostics, {.checksWholePrelude = options.checksWholePrelude});
    if (!diagnostics.hasErrors())
        analyze(*program, diagnostics);
    return {sources, diagnostics.sorted(), diagnostics.hasErrors() ? nullptr : program, program->assets};
}

} // namespace tidepool
