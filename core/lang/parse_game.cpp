#include "core/lang/parse_game.h"

#include "core/lang/packages/packages.h"
#include "core/lang/prelude.h"
#include "core/lang/syntax/parser.h"

namespace tidepool {

std::vector<syntax::File> parseGame(Sources& sources, std::span<const std::string> definedSymbols,
                                    Diagnostics& diagnostics, syntax::Caret* caret)
{
    syntax::Symbols symbols(definedSymbols.begin(), definedSymbols.end());
    const std::vector<packages::Package> packages = packages::addPackages(sources, symbols, diagnostics);
    addPrelude(sources);
    for (const packages::Package& package : packages)
        symbols.insert(package.symbol());
    std::vector<syntax::File> files;
    const auto parseFrom = [&](SourceOrigin origin) {
        const bool isUnfinished = caret && origin == SourceOrigin::Game;
        for (const FileId file : sources.ids()) {
            if (sources[file].origin() == origin && !packages::isPackageList(sources[file]))
                files.push_back(isUnfinished ? syntax::parseUnfinished(sources, file, symbols, *caret)
                                             : syntax::parse(sources, file, symbols, diagnostics));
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
    if (caret)
        caret->symbols = std::move(symbols);
    return files;
}

} // namespace tidepool
