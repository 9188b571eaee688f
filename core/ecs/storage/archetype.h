#pragma once

#include "core/ecs/storage/chunk.h"

namespace tidepool {

/// What sets an archetype apart, and gives its place among the others. Both lists are sorted.
struct ArchetypeKey {
    /// The dense ones, relationships included.
    std::vector<ComponentId> components;
    /// Each edge of those relationships.
    std::vector<Targeting> targets;

    auto operator<=>(const ArchetypeKey&) const = default;
};

/// Stores the entities that have exactly one set of dense components, and of targets for those.
///
/// Removal fills the gap with the very last row, so every chunk but the last is full, and the order
/// of rows does not depend on the size of a chunk. The first chunk starts small and doubles.
class Archetype {
public:
    static constexpr std::uint32_t notStored = 0xFFFFFFFF;

    /// `components` are those of the key.
    Archetype(ArchetypeKey key, std::span<const ComponentInfo* const> components, ChunkList& allChunks);
    Archetype(const Archetype&) = delete;
    Archetype& operator=(const Archetype&) = delete;

    const ArchetypeKey& key() const { return m_key; }
    /// The dense components, sorted.
    std::span<const ComponentId> components() const { return m_key.components; }
    bool hasDense(ComponentId component) const { return storeIndex(component) < m_key.components.size(); }
    bool has(Targeting targeting) const;
    /// The dense components, then the sparse ones in the order they were first used here.
    std::span<const ComponentInfo* const> stored() const { return m_stored; }
    /// A component's place in `stored`, or `notStored`.
    std::uint32_t storeIndex(ComponentId component) const
    {
        const auto index = static_cast<std::size_t>(component);
        return index < m_storeIndexes.size() ? m_storeIndexes[index] : notStored;
    }

    std::size_t entityCount() const { return m_entityCount; }
    /// Those that have rows.
    std::span<Chunk* const> chunks() const
    {
        return {m_chunks.data(), (m_entityCount + rowsPerChunk - 1) / rowsPerChunk};
    }

    /// Grows whenever `chunks` changes, or where their columns lie.
    std::uint64_t layoutVersion() const { return m_layoutVersion; }
    /// The same for as long as every row keeps its entity, and never the same as another archetype's.
    std::uint64_t rowOrder() const { return m_rowOrder; }

    /// Gives every chunk a store for the component, unless they have one. Returns its index.
    std::uint32_t store(const ComponentInfo& component);
    void addShadows();
    /// Adds a last row, whose dense components the caller must construct.
    Location append(Entity entity, std::uint32_t sceneSlot);
    /// Adds up to so many last rows to one chunk, and says where they begin. The caller introduces them too.
    Location appendBlank(std::size_t most);
    /// Removes a row whose components are destroyed or moved out.
    /// Returns the entity that took its place, or null if it was the last.
    Entity closeGap(Location gap);
    /// As `closeGap`, but moves only the last row's entity and scene, and returns where that row was.
    /// The caller moves the components, before a chunk's worth of further rows has gone.
    Location moveLastRowTo(Location gap);
    /// For an empty archetype that is about to go.
    void giveUpChunks();

private:
    void makeRoomIn(std::size_t chunkIndex);
    void noteEmptied(std::size_t chunkIndex);

    ArchetypeKey m_key;
    std::vector<const ComponentInfo*> m_stored;
    std::vector<std::uint32_t> m_storeIndexes;
    std::vector<Chunk*> m_chunks;
    std::size_t m_entityCount = 0;
    ChunkList* m_allChunks;
    std::uint64_t m_layoutVersion = 0;
    std::uint64_t m_rowOrder;
};

inline Location Archetype::append(Entity entity, std::uint32_t sceneSlot)
{
    const Location last = appendBlank(1);
    last.chunk->introduce(last.row, entity, sceneSlot);
    return last;
}

inline Location Archetype::appendBlank(std::size_t most)
{
    const std::size_t index = m_entityCount / rowsPerChunk;
    if (index == m_chunks.size() || m_chunks[index]->rowCount() == m_chunks[index]->capacity())
        makeRoomIn(index);
    Chunk& chunk = *m_chunks[index];
    const std::uint32_t first = chunk.m_rowCount;
    const auto count =
        static_cast<std::uint32_t>(most < chunk.capacity() - first ? most : chunk.capacity() - first);
    chunk.m_rowCount += count;
    m_entityCount += count;
    m_layoutVersion += first == 0 ? 1 : 0;
    return {&chunk, first};
}

inline Location Archetype::moveLastRowTo(Location gap)
{
    const std::size_t lastIndex = --m_entityCount / rowsPerChunk;
    Chunk& last = *m_chunks[lastIndex];
    const std::uint32_t lastRow = --last.m_rowCount;
    m_rowOrder = m_allChunks->newStamp();
    if (lastRow == 0)
        noteEmptied(lastIndex);
    gap.chunk->entityAt(gap.row) = last.entities()[lastRow];
    gap.chunk->setSceneSlot(gap.row, last.sceneSlot(lastRow));
    return {&last, lastRow};
}

} // namespace tidepool
