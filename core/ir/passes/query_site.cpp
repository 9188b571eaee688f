#include "core/ir/passes/query_site.h"

#include "core/ir/passes/row_batches.h"
#include "core/ir/purity.h"
#include "core/ir/walk.h"

#include <algorithm>
#include <map>

namespace tidepool::ir {
namespace {

/// Each takes an array on the stack.
constexpr std::size_t mostSharedScalars = 32;

/// How a block uses each variable itself: going through an address only reads that.
std::map<VariableId, Use> variablesOf(Block& block)
{
    std::map<VariableId, Use> uses;
    forEachPlace(block, [&](const Place& place, Use use) {
        Use& known = uses.try_emplace(place.variable, Use::Read).first->second;
        known = std::max(known, place.isIndirect ? Use::Read : use);
    });
    return uses;
}

/// An inlined block can stand twice, and then both its loops load their rows into the same variables.
bool sharesItsRow(RowLoop& rows, const std::map<VariableId, Use>& outside)
{
    const Block& steps = std::get<Scope>(rows.body.front()).body;
    Block loads(steps.begin(), steps.end() - 1);
    return std::ranges::any_of(variablesOf(loads), [&](const auto& used) {
        return used.second == Use::Write && outside.contains(used.first);
    });
}

/// Returns false unless they are few, and plain numbers.
bool findSharedScalars(const Function& function, Block& rest, QuerySite& site)
{
    const std::map<VariableId, Use> outside = variablesOf(rest);
    if (sharesItsRow(site.rows(), outside))
        return false;
    const std::map<VariableId, Use> inside = variablesOf(site.rows().body);
    std::map<std::pair<VariableId, std::size_t>, Use> leaves;
    const auto note = [&](const Place& named, Use use, bool isIndexed) {
        const auto there = outside.find(named.variable);
        if (there == outside.end() || std::max(there->second, inside.at(named.variable)) == Use::Read)
            return;
        const Place whole = function.whole(named.variable);
        const Place place = named.isIndirect || isIndexed ? whole : named;
        for (std::size_t leaf = 0; leaf < whole.type->leaves.size(); ++leaf) {
            const Place part = whole.leaf(leaf);
            if (part.offset < place.offset + place.type->size &&
                place.offset < part.offset + part.type->size) {
                Use& known = leaves.try_emplace({named.variable, leaf}, Use::Read).first->second;
                known = std::max(known, use);
            }
        }
    };
    forEachInstruction(site.rows().body, [&](Instruction& instruction) {
        forEachOwnPlace(instruction, [&](const Place& place, Use use) {
            note(place, use, std::holds_alternative<Locate>(instruction));
        });
    });
    for (const auto& [leaf, use] : leaves) {
        site.shared.push_back(function.whole(leaf.first).leaf(leaf.second));
        if (use == Use::Write)
            site.written.push_back(site.shared.back());
    }
    return site.shared.size() <= mostSharedScalars &&
           std::ranges::all_of(site.shared, [](const Place& place) {
               return place.type->isScalar() && place.type != &addressType();
           });
}

std::optional<QuerySite> siteAt(Module& module, Function& function, Block& body, Instruction& query)
{
    const Label marker = function.newLabel();
    std::optional<Block> approach = approachTo(body, query, marker);
    if (!approach)
        return std::nullopt;

    QuerySite site{std::get<QueryLoop>(query), std::move(*approach), marker};
    if (!isPure(module, site.approach) || !isPure(module, site.rows().body))
        return std::nullopt;
    site.exits = exitsOf(site.rows().body);
    query = Scope{marker};
    if (findSharedScalars(function, body, site))
        return site;
    query = std::move(site.loop);
    return std::nullopt;
}

} // namespace

std::optional<QuerySite> takeQuerySite(Module& module, Function& function, Block& body)
{
    std::optional<QuerySite> site;
    forEachInstruction(body, [&](Instruction& instruction) {
        if (!site && std::holds_alternative<QueryLoop>(instruction))
            site = siteAt(module, function, body, instruction);
    });
    return site;
}

} // namespace tidepool::ir
