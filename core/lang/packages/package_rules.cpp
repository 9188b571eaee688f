#include "core/lang/packages/packages.h"
#include "core/lang/packages/problems.h"

#include <utility>

namespace tidepool::packages {
namespace {

/// In the words of a message; empty if a package may declare it too.
std::string_view describeIfOnlyForGames(const syntax::Decl& declaration)
{
    using Kind = syntax::RecordDecl::Kind;
    const auto* record = std::get_if<syntax::RecordDecl>(&declaration.node);
    if (record && record->kind == Kind::Input)
        return "an input";
    if (record && record->kind == Kind::Scene && record->name.text == "Main")
        return "the scene 'Main'";
    return std::holds_alternative<syntax::SettingsDecl>(declaration.node) ? "settings" : "";
}

/// `space` ends in a dot, unless it is the root.
void checkPackageDeclarations(const std::vector<syntax::Decl>& declarations, const std::string& space,
                              const std::string& package, Diagnostics& diagnostics)
{
    bool hasStrayed = false;
    for (const syntax::Decl& declaration : declarations) {
        if (const auto* inner = std::get_if<syntax::NamespaceDecl>(&declaration.node))
            checkPackageDeclarations(inner->declarations, space + inner->name.text() + '.', package,
                                     diagnostics);
        else if (const std::string_view what = describeIfOnlyForGames(declaration); !what.empty())
            diagnostics.report(problem::onlyForGames, declaration.range, what);
        else if (!space.starts_with(package + '.') && !std::exchange(hasStrayed, true))
            diagnostics.report(problem::outsideNamespace, declaration.range, package);
    }
}

} // namespace

void checkPackageFile(const syntax::File& file, Diagnostics& diagnostics)
{
    checkPackageDeclarations(file.declarations, file.fileNamespace ? file.fileNamespace->text() + '.' : "",
                             file.package, diagnostics);
}

} // namespace tidepool::packages
