#include "core/lang/check/names/out_of_sight.h"

#include "core/lang/quick_fixes.h"

#include <algorithm>

namespace tidepool::checker {
namespace {

/// The line that a new `using` goes below; empty if it goes first.
SourceRange endOfHeader(const syntax::File& file, std::string_view text)
{
    if (!file.imports.empty())
        return file.imports.back().range;
    if (file.fileNamespace)
        return file.fileNamespace->range;
    // These must come before any code.
    std::uint32_t end = 0;
    for (const std::string_view directive : {"#define", "#undef"}) {
        if (const std::size_t at = text.substr(0, file.declarations.front().range.begin).rfind(directive);
            at != std::string_view::npos)
            end = std::max(end, static_cast<std::uint32_t>(at) + 1);
    }
    return {file.id, end, end};
}

bool isOfGame(const Context& context, const Namespace* space)
{
    while (space->parent)
        space = space->parent;
    return space == &context.symbols.game;
}

} // namespace

void adviseOnNameOutOfSight(Suggestion& suggestion, const Context& context, const Site& site,
                            const syntax::Name& name, Wanted wanted)
{
    std::vector<std::string> meanings;
    std::vector<Diagnostic::Fix> found;
    const auto reach = [&](std::string qualified) {
        found.push_back(fixes::replacing(name.range, qualified));
        meanings.push_back(std::move(qualified));
    };
    for (const Namespace& space : context.symbols.namespaces) {
        const Entry* entry = space.find(name.text);
        const bool isImportable = entry && isOfGame(context, &space);
        // In an expression, a type or a prefab may be spawned, or stand before a dot.
        const bool isNamed = isImportable && wanted == Wanted::Value && offers(*entry, site, Wanted::Scene);
        if (!entry || (!isNamed && !offers(*entry, site, wanted)))
            continue;
        if (isImportable && !site.file->declarations.empty()) {
            const std::string& text = (*context.program.sources)[site.file->id].text();
            found.push_back(
                fixes::addingLine(text, endOfHeader(*site.file, text), fmt::format("using {};", space.name)));
        }
        reach(space.qualify(name.text));
    }
    for (const TypeSymbol& symbol : context.symbols.types) {
        if (wanted == Wanted::Value && symbol.role == TypeRole::Enum && !symbol.site.isPrelude() &&
            std::ranges::count(symbol.type->enumerators, name.text, &Enumerator::name) > 0)
            reach(symbol.type->name + '.' + name.text);
    }
    if (!meanings.empty())
        suggestion.insist(fmt::format("did you mean '{}'?", meanings.front()), std::move(found));
}

} // namespace tidepool::checker
