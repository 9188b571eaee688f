#include "core/ecs/storage/archetype_table.h"

#include "core/base/alignment.h"

#include <algorithm>
#include <cassert>

namespace tidepool {

ComponentId ArchetypeTable::registerComponent(const Type& type, StorageKind storage)
{
    const auto id = static_cast<ComponentId>(m_components.size());
    m_components.push_back({.id = id, .type = &type, .storage = storage});
    return id;
}

void ArchetypeTable::addShadow(ComponentId component, std::uint32_t leaf)
{
    std::vector<std::uint32_t>& shadowed = m_components[static_cast<std::size_t>(component)].shadowedLeaves;
    if (std::ranges::find(shadowed, leaf) != shadowed.end())
        return;
    shadowed.push_back(leaf);
    for (Archetype& archetype : m_archetypes)
        archetype.addShadows();
}

Archetype& ArchetypeTable::neighbour(const Archetype& archetype, ComponentId component)
{
    Archetype*& known = m_neighbours[{&archetype, component}];
    if (!known) {
        std::vector<ComponentId> components(archetype.components().begin(), archetype.components().end());
        if (std::erase(components, component) == 0)
            components.insert(std::ranges::lower_bound(components, component), component);
        known = &archetypeOf(components);
    }
    return *known;
}

const Bundle& ArchetypeTable::bundle(std::span<const ComponentId> components)
{
    const auto [entry, isNew] = m_bundles.try_emplace({components.begin(), components.end()});
    Bundle& bundle = entry->second;
    if (!isNew)
        return bundle;

    std::vector<ComponentId> dense = entry->first;
    std::ranges::sort(dense);
    assert(std::ranges::adjacent_find(dense) == dense.end());
    std::erase_if(dense, [&](ComponentId id) { return component(id).isSparse(); });
    bundle.archetype = &archetypeOf(dense);

    for (const ComponentId id : components) {
        const Type& type = *component(id).type;
        const std::uint32_t offset = alignUp(bundle.size, type.alignment);
        bundle.parts.push_back({id, &type, offset, bundle.archetype->store(component(id))});
        bundle.size = offset + type.size;
        bundle.isPlain = bundle.isPlain && type.isPlain;
    }
    return bundle;
}

Archetype& ArchetypeTable::archetypeOf(const std::vector<ComponentId>& sortedDense)
{
    const auto place = std::ranges::partition_point(m_ordered, [&](const Archetype* archetype) {
        return std::ranges::lexicographical_compare(archetype->components(), sortedDense);
    });
    if (place != m_ordered.end() && std::ranges::equal((*place)->components(), sortedDense))
        return **place;

    std::vector<const ComponentInfo*> components(sortedDense.size());
    std::ranges::transform(sortedDense, components.begin(), [&](ComponentId id) { return &component(id); });
    return **m_ordered.insert(place, &m_archetypes.emplace_back(components, m_chunks));
}

} // namespace tidepool
