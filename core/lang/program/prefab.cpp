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

} // namespace tidepool
