#include "core/lang/compile.h"

#include "core/lang/analysis/analyze.h"
#include "core/lang/assets/assets.h"
#include "core/lang/check/check.h"
#include "core/lang/parse_game.h"
#include "core/lang/references.h"

namespace tidepool {
namespace {

Compilation compileInto(ReferenceIndex* references, Sources gameFiles, const CompileOptions& options)
{
    const auto sources = std::make_shared<Sources>(std::move(gameFiles));
    Diagnostics diagnostics;
    auto program = std::make_shared<Program>();
    program->sources = sources;
    program->assets = std::make_shared<Assets>();

    Diagnostics forgiven;
    const syntax::Trees files = parseGame(*sources, options.symbols, diagnostics);
    if (!diagnostics.hasErrors()) {
        check(files, *program, diagnostics,
              {.checksWholePrelude = options.checksWholePrelude,
               .sceneDiagnostics = options.forgivesScenes ? &forgiven : nullptr,
               .references = references});
        analyze(*program, diagnostics);
    }
    const bool isUsable = !diagnostics.hasErrors();
    for (Diagnostic& diagnostic : forgiven.sorted())
        diagnostics.add(std::move(diagnostic));
    return {sources, diagnostics.sorted(), isUsable ? program : nullptr, program->assets};
}

} // namespace

Compilation compile(Sources gameFiles, const CompileOptions& options)
{
    return compileInto(nullptr, std::move(gameFiles), options);
}

IndexedCompilation compileAndIndex(Sources gameFiles, const CompileOptions& options)
{
    IndexedCompilation result;
    result.compilation = compileInto(&result.index, std::move(gameFiles), options);
    result.index.finish();
    return result;
}

} // namespace tidepool
