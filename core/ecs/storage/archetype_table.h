#pragma once

#include "core/ecs/storage/archetype.h"
#include "core/ecs/storage/bundle.h"

#include <deque>
#include <map>

namespace tidepool {

/// A world's kinds of component, and the archetypes that it makes of them on demand.
/// Whatever it hands out lasts as long as it does.
class ArchetypeTable {
public:
    ComponentId registerComponent(const Type& type, StorageKind storage);
    std::size_t componentCount() const { return m_components.size(); }
    const ComponentInfo& component(ComponentId id) const
    {
        return m_components[static_cast<std::size_t>(id)];
    }
    void addShadow(ComponentId component, std::uint32_t leaf);

    /// Ordered by their components, never by when they were made. Some may be empty.
    std::span<Archetype* const> all() const { return m_ordered; }
    Chunk& chunk(ChunkId id) const { return *m_chunks[static_cast<std::size_t>(id)]; }

    /// The archetype that differs from `archetype` in one dense component, gained or lost.
    Archetype& neighbour(const Archetype& archetype, ComponentId component);
    const Bundle& bundle(std::span<const ComponentId> components);

private:
    Archetype& archetypeOf(const std::vector<ComponentId>& sortedDense);

    std::deque<ComponentInfo> m_components;
    ChunkList m_chunks;
    std::deque<Archetype> m_archetypes;
    std::vector<Archetype*> m_ordered;
    std::map<std::pair<const Archetype*, ComponentId>, Archetype*> m_neighbours;
    std::map<std::vector<ComponentId>, Bundle> m_bundles;
};

} // namespace tidepool
