#include "core/lang/compile.h"

#include "core/lang/analysis/analyze.h"
#include "core/lang/assets/assets.h"
#include "core/lang/check/check.h"
#include "core/lang/packages/packages.h"
#include "core/lang/prelude.h"
#include "core/lang/syntax/parser.h"

namespace tidepool {
namespace {

/// In the order that decides the default order of systems: the prelude, the packages, the game.
std::vector<syntax::File> parseAll(const Sources& sources, std::span<const packages::Package> packages,
                                   syntax::Symbols symbols, Diagnostics& diagnostics)
{
    for (const packages::Package& package : packages)
        symbols.insert(package.symbol());
    std::vector<syntax::File> files;
    const auto parseFrom = [&](SourceOrigin origin) {
        for (const FileId file : sources.ids()) {
            if (sources[file].origin() == origin && !packages::isPackageList(sources[file]))
                files.push_back(syntax::parse(sources, file, symbols, diagnostics));
        }
    };
    parseFrom(SourceOrigin::Prelude);
    for (const packages::Package& package : packages) {
        for (const FileId file : package.files) {
            const int errorsBefore = diagnostics.errorCount();
            files.push_back(syntax::parse(sources, file, symbols, diagnostics));
            files.back().package = package.name;
            if (diagnostics.errorCount() == errorsBefore)
                packages::checkPackageFile(files.back(), diagnostics);
        }
    }
    parseFrom(SourceOrigin::Game);
    return files;
}

} // namespace

Compilation compile(Sources gameFiles, const CompileOptions& options)
{
    const auto sources = std::make_shared<Sources>(std::move(gameFiles));
    const syntax::Symbols symbols(options.symbols.begin(), options.symbols.end());
    Diagnostics diagnostics;
    const std::vector<packages::Package> listed = packages::addPackages(*sources, symbols, diagnostics);
    addPrelude(*sources);
    auto program = std::make_shared<Program>();
    program->sources = sources;
    program->assets = std::make_shared<Assets>();

    Diagnostics forgiven;
    const std::vector<syntax::File> files = parseAll(*sources, listed, symbols, diagnostics);
    if (!diagnostics.hasErrors()) {
        check(files, *program, diagnostics,
              {.checksWholePrelude = options.checksWholePrelude,
               .prefabDiagnostics = options.forgivesPrefabs ? &forgiven : nullptr});
        analyze(*program, diagnostics);
    }
    const bool isUsable = !diagnostics.hasErrors();
    for (Diagnostic& diagnostic : forgiven.sorted())
        diagnostics.add(std::move(diagnostic));
    return {sources, diagnostics.sorted(), isUsable ? program : nullptr, program->assets};
}

} // namespace tidepool
