#include "editor/inspector/subjects/shared_edges.h"

#include "editor/project/edges/edge_commands.h"

#include <algorithm>
#include <map>

namespace tidepool {
namespace {

/// Where one entity's edges of a relationship are in its list, by the target that their rows go by.
using EdgePlaces = std::map<Selectable, std::size_t>;

Selectable rowTargetOf(const RelationshipTraits& traits, const Selectable& target)
{
    return traits.isExclusive ? Selectable() : target;
}

std::optional<SheetRelationship> sharedEdgesOf(const Program& program, ComponentId id,
                                               std::span<const EdgeKeys> entities, std::size_t most,
                                               const EdgeMerger& merge)
{
    SheetRelationship shared{program[id].type, *program[id].relationship};
    std::vector<EdgePlaces> others;
    std::size_t longest = 0;
    for (const EdgeKeys& edges : entities.subspan(1)) {
        EdgePlaces& places = others.emplace_back();
        for (std::size_t index = 0; index < edges.size(); ++index) {
            if (edges[index].first == id)
                places.emplace(rowTargetOf(shared.traits, edges[index].second), index);
        }
        if (places.empty())
            return std::nullopt;
        longest = std::max(longest, places.size());
    }

    std::size_t ownCount = 0;
    for (std::size_t index = 0; index < entities.front().size(); ++index) {
        if (entities.front()[index].first != id)
            continue;
        ++ownCount;
        const Selectable target = rowTargetOf(shared.traits, entities.front()[index].second);
        if (!std::ranges::all_of(others, [&](const EdgePlaces& places) { return places.contains(target); }))
            continue;
        if (shared.edges.size() == most) {
            ++shared.unlistedCount;
            continue;
        }
        shared.edges.push_back({.key = {shared.type->name, target},
                                .type = shared.type,
                                .fields = std::vector<SheetField>(shared.type->fields.size()),
                                .isRemovable = true});
        merge(shared.edges.back(), 0, index);
        for (std::size_t other = 0; other < others.size(); ++other)
            merge(shared.edges.back(), other + 1, others[other].at(target));
    }
    shared.isMixed = std::max(longest, ownCount) > shared.edges.size() + shared.unlistedCount;
    return ownCount > 0 ? std::optional(std::move(shared)) : std::nullopt;
}

} // namespace

std::vector<SheetRelationship> sharedRelationships(const Program& program, std::span<const EdgeKeys> entities,
                                                   std::size_t most, const EdgeMerger& merge)
{
    std::vector<SheetRelationship> all;
    for (const ComponentId id : relationshipsOf(program)) {
        if (std::optional<SheetRelationship> shared = sharedEdgesOf(program, id, entities, most, merge))
            all.push_back(std::move(*shared));
    }
    return all;
}

} // namespace tidepool
