#include "core/lang/program/prefab.h"

#include <algorithm>

namespace tidepool {

std::optional<PrefabId> Prefabs::find(std::string_view name) const
{
    const auto found = std::ranges::find(all, name, &Prefab::name);
    return found == all.end() ? std::nullopt : std::optional(static_cast<PrefabId>(found - all.begin()));
}

std::vector<ComponentId> Prefabs::rootComponents(PrefabId id, const std::vector<ComponentId>& added) const
{
    const std::vector<ComponentId>& own = componentSets[rootOf(id).componentSet];
    std::vector<ComponentId> components = own;
    for (const ComponentId component : added) {
        if (!std::ranges::binary_search(own, component))
            components.push_back(component);
    }
    return components;
}

std::vector<std::string> Prefabs::pathTo(PrefabId id, std::uint32_t entity) const
{
    // Backwards, the first block that is not past the entity makes it or nests it, and its ancestors follow.
    std::vector<std::string> path;
    const std::vector<PrefabBlockId>& written = (*this)[id].blocks;
    for (auto each = written.rbegin(); entity != 0; ++each) {
        const PrefabBlock& block = (*this)[*each];
        if (block.isInherited || block.entity > entity || (!path.empty() && block.entity != entity))
            continue;
        if (block.base && block.entity < entity)
            path = pathTo(*block.base, entity - block.entity);
        path.insert(path.begin(), block.name);
        entity = block.parent;
    }
    return path;
}

} // namespace tidepool
