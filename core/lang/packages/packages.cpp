#include "core/lang/packages/packages.h"

#include "core/base/ascii.h"
#include "core/lang/packages/package_reader.h"
#include "core/lang/packages/problems.h"

#include <algorithm>
#include <map>
#include <set>

namespace tidepool::packages {
namespace {

using PackagesByName = std::map<std::string, ReadPackage>;
/// The packages that one needs, each with the line that says so.
using Needs = std::map<std::string, SourceRange>;

std::string asSymbol(std::string text)
{
    for (char& c : text)
        c = c == '.' ? '_' : ascii::toUpper(c);
    return text;
}

/// The last part of a folder's path or of a repository's address.
std::string symbolOfLastPart(const std::string& place)
{
    const std::filesystem::path path = place.substr(0, place.find_first_of("@ \t"));
    return asSymbol((path.has_filename() ? path : path.parent_path()).filename().string());
}

PackagesByName readListed(Sources& sources, const PackageList& game, const syntax::Symbols& symbols,
                          Diagnostics& diagnostics)
{
    PackagesByName listed;
    for (const PackageList::Entry& entry : game.entries) {
        const std::optional<ReadPackage> read =
            readPackage(sources, sources[game.file], entry, symbols, diagnostics);
        if (!read)
            continue;
        if (const auto [earlier, isNew] = listed.try_emplace(read->package.name, *read); !isNew) {
            diagnostics.report(problem::sameName, entry.place.range, earlier->first)
                .notes.push_back({earlier->second.place.range, "the other one is here"});
        }
    }
    return listed;
}

/// The game's line wins, so a package's own line only says which package it means. Where that line
/// leads nowhere, as to git, its last part does.
Needs findNeeds(const Sources& sources, const ReadPackage& needy, const PackagesByName& listed,
                const syntax::Symbols& symbols, Diagnostics& diagnostics)
{
    Needs needs;
    for (const PackageList::Entry& entry : needy.list.entries) {
        const std::string name = readPackageName(sources[needy.list.file], entry, symbols);
        const std::string lastPart = symbolOfLastPart(entry.place.text);
        const auto hasLastPart = [&](const auto& other) {
            return lastPart == asSymbol(other.first) || lastPart == symbolOfLastPart(other.second.place.text);
        };
        const auto found = name.empty() ? std::ranges::find_if(listed, hasLastPart) : listed.find(name);
        if (found != listed.end())
            needs.emplace(found->first, entry.place.range);
        else
            diagnostics
                .report(problem::notListed, needy.place.range, needy.package.name,
                        name.empty() ? entry.place.text : name)
                .notes.push_back({entry.place.range, "it says so here"});
    }
    return needs;
}

/// Each of the waiting packages needs another, so following those must come round.
void reportCircle(const std::map<std::string, Needs>& waiting, Diagnostics& diagnostics)
{
    auto member = waiting.begin();
    for (std::size_t step = 0; step < waiting.size(); ++step)
        member = waiting.find(member->second.begin()->first);
    const auto& [needed, line] = *member->second.begin();
    diagnostics.report(problem::circle, line, member->first, needed);
}

/// Each after those that it needs, and otherwise by name.
std::vector<Package> orderByNeeds(std::map<std::string, Needs> waiting, const PackagesByName& listed,
                                  Diagnostics& diagnostics)
{
    std::set<std::string> ready;
    std::map<std::string, std::vector<std::string>> neededBy;
    for (const auto& [name, needs] : waiting) {
        if (needs.empty())
            ready.insert(name);
        for (const auto& [needed, line] : needs)
            neededBy[needed].push_back(name);
    }
    std::vector<Package> ordered;
    while (!ready.empty()) {
        const std::string name = std::move(ready.extract(ready.begin()).value());
        ordered.push_back(listed.at(name).package);
        waiting.erase(name);
        for (const std::string& needy : neededBy[name]) {
            Needs& needs = waiting.at(needy);
            needs.erase(name);
            if (needs.empty())
                ready.insert(needy);
        }
    }
    if (!waiting.empty())
        reportCircle(waiting, diagnostics);
    return ordered;
}

} // namespace

std::string Package::symbol() const
{
    return "PACKAGE_" + asSymbol(name);
}

std::vector<Package> addPackages(Sources& sources, const syntax::Symbols& symbols, Diagnostics& diagnostics)
{
    const std::vector<FileId> files = sources.ids();
    const auto file = std::ranges::find_if(files, [&](FileId id) { return isPackageList(sources[id]); });
    if (file == files.end())
        return {};
    const PackageList game = parsePackageList(sources, *file, symbols, diagnostics);
    if (game.name)
        diagnostics.report(problem::notAGame, game.name->range, game.name->text);
    const PackagesByName listed = readListed(sources, game, symbols, diagnostics);
    if (diagnostics.hasErrors())
        return {};

    std::map<std::string, Needs> waiting;
    for (const auto& [name, read] : listed)
        waiting[name] = findNeeds(sources, read, listed, symbols, diagnostics);
    return orderByNeeds(std::move(waiting), listed, diagnostics);
}

} // namespace tidepool::packages
