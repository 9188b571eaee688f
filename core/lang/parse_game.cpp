#include "core/lang/parse_game.h"

#include "core/lang/packages/packages.h"
#include "core/lang/prelude.h"
#include "core/lang/syntax/parser.h"

namespace tidepool {

syntax::Trees parseGame(Sources& sources, std::span<const std::string> definedSymbols,
                        Diagnostics& diagnostics, syntax::Caret* caret)
{
    syntax::Symbols symbols(definedSymbols.begin(), definedSymbols.end());
    const std::vector<packages::Package> packages = packages::addPackages(sources, symbols, diagnostics);
    syntax::Trees trees = addPrelude(sources, diagnostics);
    for (const packages::Package& package : packages)
        symbols.insert(package.symbol());
    for (const packages::Package& package : packages) {
        for (const FileId file : package.files) {
            const int errorsBefore = diagnostics.errorCount();
            syntax::File tree = syntax::parse(sources, file, symbols, diagnostics);
            tree.package = package.name;
            if (diagnostics.errorCount() == errorsBefore)
                packages::checkPackageFile(tree, diagnostics);
            trees.push_back(std::make_shared<syntax::File>(std::move(tree)));
        }
    }
    for (const FileId file : sources.ids()) {
        if (sources[file].origin() == SourceOrigin::Game && !packages::isPackageList(sources[file]))
            trees.push_back(
                std::make_shared<syntax::File>(caret ? syntax::parseUnfinished(sources, file, symbols, *caret)
                                                     : syntax::parse(sources, file, symbols, diagnostics)));
    }
    if (caret)
        caret->symbols = std::move(symbols);
    return trees;
}

} // namespace tidepool
