#pragma once

#include "core/ecs/storage/archetype.h"
#include "core/ecs/storage/bundle.h"

#include <deque>
#include <map>

namespace tidepool {

/// With so many archetypes for the targets of dense relationships, a world takes no new edge of those.
/// It leaves room below `mostChunks`.
inline constexpr std::size_t mostTargetArchetypes = 200'000;

/// A world's kinds of component, and the archetypes that it makes of them on demand.
/// An archetype with targets goes with its last entity. All else that it hands out lasts as long as it does.
class ArchetypeTable {
public:
    ComponentId registerComponent(const Type& type, StorageKind storage);
    const ComponentInfo& registerRelationship(const Type& edge, RelationshipTraits traits);
    std::size_t componentCount() const { return m_components.size(); }
    const ComponentInfo& component(ComponentId id) const
    {
        return m_components[static_cast<std::size_t>(id)];
    }
    void addShadow(ComponentId component, std::uint32_t leaf);

    /// Ordered by their keys, never by when they were made. Some may be empty.
    std::span<Archetype* const> all() const { return m_ordered; }
    /// Differs after `all` has changed.
    std::uint64_t version() const { return m_version; }
    std::size_t targetArchetypeCount() const { return m_targetArchetypeCount; }
    Chunk& chunk(ChunkId id) const { return m_chunks[id]; }
    /// Every ChunkId is below this.
    std::size_t chunkIdCount() const { return m_chunks.idCount(); }

    /// The archetype that differs from `archetype` in one dense component, gained or lost.
    Archetype& neighbour(const Archetype& archetype, ComponentId component);
    /// The one that differs in the targets of a dense relationship. Either target may be null.
    Archetype& retargeted(const Archetype& archetype, ComponentId relationship, Entity lost, Entity gained);
    const Bundle& bundle(std::span<const ComponentId> components);
    /// For an archetype that has lost its last entity. It may be gone afterwards.
    void noteEmptied(Archetype& archetype);

private:
    Archetype& archetypeOf(ArchetypeKey key);
    std::vector<Archetype*>::iterator placeOf(const ArchetypeKey& key);

    std::deque<ComponentInfo> m_components;
    ChunkList m_chunks;
    std::map<const Archetype*, std::unique_ptr<Archetype>> m_owned;
    std::vector<Archetype*> m_ordered;
    /// Only between archetypes that last.
    std::map<std::pair<const Archetype*, ComponentId>, Archetype*> m_neighbours;
    std::map<std::vector<ComponentId>, Bundle> m_bundles;
    std::size_t m_targetArchetypeCount = 0;
    std::uint64_t m_version = 0;
};

} // namespace tidepool
