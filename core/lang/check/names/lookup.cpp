#include "core/lang/check/names/lookup.h"

#include "core/base/ascii.h"
#include "core/lang/check/names/answers.h"
#include "core/lang/check/names/foreign_names.h"
#include "core/lang/check/names/indexing.h"
#include "core/lang/check/names/missing_features.h"
#include "core/lang/check/names/older_spellings.h"
#include "core/lang/check/names/out_of_sight.h"
#include "core/lang/check/problems/name_problems.h"
#include "core/lang/quick_fixes.h"

#include <algorithm>

namespace tidepool::checker {
namespace {

struct SearchStep {
    const Namespace* space;
    bool isImport = false;
};

std::vector<SearchStep> searchOrder(const Context& context, const Site& site, bool startsAtRoot)
{
    const Symbols& symbols = context.symbols;
    const Namespace* root = site.isPrelude() ? &symbols.prelude : &symbols.game;
    std::vector<SearchStep> steps;
    for (const Namespace* space = site.space; space != root; space = space->parent)
        steps.push_back({space});
    // What a game declares must not change what a built-in name means to a package.
    const bool endsAtRoot = !startsAtRoot && site.file->origin == SourceOrigin::Package;
    if (!endsAtRoot)
        steps.insert(startsAtRoot ? steps.begin() : steps.end(), {root});
    if (const auto imports = symbols.imports.find(site.file); imports != symbols.imports.end()) {
        for (const Namespace* space : imports->second)
            steps.push_back({space, true});
    }
    if (!site.isPrelude())
        steps.push_back({&symbols.prelude});
    if (endsAtRoot)
        steps.push_back({root});
    return steps;
}

const Entry* follow(const Context& context, const Site& site, const Namespace* space, Path path)
{
    const Entry* entry = nullptr;
    for (const syntax::Name& part : path) {
        if (!space)
            return nullptr;
        entry = space->find(space == &context.symbols.prelude ? currentSpelling({}, part.text) : part.text);
        if (!entry || (!entry->isVisibleToGames && !site.isPrelude()))
            return nullptr;
        space = entry->space;
    }
    return entry;
}

std::string_view describeWanted(Wanted wanted)
{
    switch (wanted) {
    case Wanted::Type: return "type";
    case Wanted::Value: return "value";
    case Wanted::Callee: return "function";
    case Wanted::Routine: return "system, view or handler";
    case Wanted::Prefab: return "prefab";
    case Wanted::Scene: return "scene";
    case Wanted::Namespace: return "namespace";
    case Wanted::Owner: return "type or namespace";
    }
    return {};
}

/// For `sin(x)`.
void adviseOnMath(Suggestion& suggestion, const Context& context, const syntax::Name& written)
{
    std::string name = written.text;
    name.front() = ascii::toUpper(name.front());
    const auto functions = preludeFunctions(context, "Math." + name);
    if (!functions.empty() && !functions.front()->isHidden)
        suggestion.insist(fmt::format("did you mean 'Math.{}'?", name),
                          {fixes::replacing(written.range, "Math." + name)});
}

} // namespace

bool offers(const Entry& entry, const Site& site, Wanted wanted)
{
    if (entry.isRefused)
        return true;
    if (!entry.isVisibleToGames && !site.isPrelude())
        return false;
    const bool hasType = entry.type && (!entry.type->isHidden || site.isPrelude());
    const bool hasProperty = !entry.functions.empty() && entry.functions.front()->isProperty;
    switch (wanted) {
    case Wanted::Type: return hasType;
    case Wanted::Value: return entry.constant || hasProperty;
    case Wanted::Callee: return hasType || (!entry.functions.empty() && !hasProperty);
    case Wanted::Routine: return !entry.routines.empty();
    case Wanted::Prefab: return entry.prefab != nullptr;
    case Wanted::Scene: return hasType || entry.prefab;
    case Wanted::Namespace: return entry.space != nullptr;
    case Wanted::Owner: return hasType || entry.space;
    }
    return false;
}

std::vector<const Entry*> findEntries(Context& context, const Site& site, Path path, Wanted wanted)
{
    std::vector<const Entry*> found;
    const Namespace* winningImport = nullptr;
    for (const SearchStep& step : searchOrder(context, site, path.size() > 1)) {
        const Entry* entry = follow(context, site, step.space, path);
        if (!entry || !offers(*entry, site, wanted) || std::ranges::count(found, entry) > 0)
            continue;
        if (step.isImport && found.empty()) {
            winningImport = step.space;
        } else if (step.isImport && winningImport) {
            const std::string name = joined(path);
            const std::string first = winningImport->qualify(name);
            const std::string second = step.space->qualify(name);
            context.report(problem::ambiguousName, rangeOf(path), name, first, second).fixes = {
                fixes::replacing(rangeOf(path), first), fixes::replacing(rangeOf(path), second)};
            static const Entry refused{.isRefused = true};
            return {&refused};
        }
        found.push_back(entry);
    }
    return found;
}

std::vector<const Namespace*> namespacesInSight(const Context& context, const Site& site)
{
    std::vector<const Namespace*> spaces;
    for (const SearchStep& step : searchOrder(context, site, false))
        spaces.push_back(step.space);
    return spaces;
}

const Entry* resolveName(Context& context, const Site& site, Path path, Wanted wanted)
{
    answerDeclared(context, site, path, wanted);
    const std::vector<const Entry*> found = findEntries(context, site, path, wanted);
    if (found.empty())
        reportUnknownName(context, site, path, wanted, Suggestion(context, path.back().text));
    else
        noteUse(context, path.back(), *found.front(), wanted);
    return found.empty() || found.front()->isRefused ? nullptr : found.front();
}

void reportUnknownName(Context& context, const Site& site, Path path, Wanted wanted, Suggestion nearby)
{
    for (const SearchStep& step : searchOrder(context, site, path.size() > 1)) {
        if (const Entry* entry = follow(context, site, step.space, path))
            return reportOtherKind(context, *entry, site, {joined(path), rangeOf(path)}, wanted);
    }
    if (reportMissingFeature(context, {}, path.front()))
        return;
    const syntax::Name& name = path.back();
    if (path.size() > 1) {
        const Path ownerPath = path.first(path.size() - 1);
        const Entry* owner = resolveName(context, site, ownerPath, Wanted::Namespace);
        if (!owner)
            return;
        considerEntries(nearby, *owner->space, site, wanted);
        nearby.advise(context.report(problem::unknownMember, name.range, joined(ownerPath), name.text));
        return;
    }
    const std::vector<SearchStep> steps = searchOrder(context, site, false);
    for (const SearchStep& step : steps)
        considerEntries(nearby, *step.space, site, wanted);
    // For a name that is written like a variable, any variable that comes close beats a type.
    const bool isCapitalized = ascii::isUpper(name.text.front());
    if (wanted == Wanted::Value && (isCapitalized || !nearby.hasMatch())) {
        for (const SearchStep& step : steps)
            considerEntries(nearby, *step.space, site, Wanted::Owner);
    }
    adviseOnForeignName(nearby, {}, name);
    if (nearby.isWorthSeeking())
        adviseOnNameOutOfSight(nearby, context, site, name, wanted);
    if (wanted == Wanted::Callee && !nearby.hasMatch())
        adviseOnMath(nearby, context, name);
    if (wanted == Wanted::Namespace && name.text == "Basics")
        nearby.insist("add the line 'basics' to a file named 'tide.packages' in the game's folder", {});
    const bool isPlainName = wanted == Wanted::Value;
    nearby.advise(context.report(problem::unknownName, name.range,
                                 isPlainName ? "name" : describeWanted(wanted), name.text));
}

void reportOtherKind(Context& context, const Entry& entry, const Site& site, const syntax::Name& name,
                     Wanted wanted)
{
    const auto report = [&](std::string_view kind, std::string hint = {}) {
        context.report(problem::wrongKindOfName, name.range, name.text, kind, describeWanted(wanted)).hint =
            std::move(hint);
    };
    const bool wantsValue = wanted == Wanted::Value;
    if (entry.type) {
        const bool isRecord = entry.type->role >= TypeRole::Struct;
        report(describe(entry.type->role),
               wantsValue && isRecord ? fmt::format("to make a value of it, write '{}{}'", name.text,
                                                    entry.type->isRelationship() ? "(target)" : " { }")
                                      : "");
    } else if (entry.prefab) {
        report("a prefab", fmt::format("to make its entities, write 'Spawn({})'", name.text));
    } else if (offers(entry, site, Wanted::Value)) {
        report(!entry.constant                        ? "a property"
               : entry.constant->declaration->isAsset ? "an asset"
                                                      : "a constant",
               wanted == Wanted::Callee ? "drop the parentheses" : "");
    } else if (!entry.functions.empty()) {
        report("a function", wantsValue ? fmt::format("to call it, write '{}(...)'", name.text) : "");
    } else if (!entry.routines.empty()) {
        report("code that only the engine runs", "move what you want to share into a function");
    } else {
        report("a namespace");
    }
}

void reportDuplicate(Context& context, const syntax::Name& name, SourceRange earlier)
{
    context.report(problem::duplicateName, name.range, name.text)
        .notes.push_back({earlier, "the other one is here"});
}

void considerEntries(Suggestion& suggestion, const Namespace& space, const Site& site, Wanted wanted)
{
    if (!suggestion.isWorthSeeking())
        return;
    for (const auto& [name, entry] : space.entries) {
        if (offers(entry, site, wanted))
            suggestion.consider(name);
    }
}

const Namespace* staticsOf(const Context& context, const Type& type)
{
    const Entry* entry = context.symbols.prelude.find(type.name);
    return entry && entry->type && entry->type->type == &type ? entry->space : nullptr;
}

std::span<FunctionSymbol* const> preludeFunctions(const Context& context, std::string_view name)
{
    const Namespace* space = &context.symbols.prelude;
    if (const std::size_t dot = name.find('.'); dot != std::string_view::npos) {
        const Entry* owner = space->find(name.substr(0, dot));
        space = owner ? owner->space : nullptr;
        name.remove_prefix(dot + 1);
    }
    const Entry* entry = space ? space->find(name) : nullptr;
    if (!entry)
        return {};
    return entry->functions;
}

std::string joined(Path path)
{
    return syntax::QualifiedName{{path.begin(), path.end()}}.text();
}

SourceRange rangeOf(Path path)
{
    return path.front().range.through(path.back().range);
}

} // namespace tidepool::checker
