#include "core/ecs/storage/archetype.h"

#include <algorithm>

namespace tidepool {
namespace {

/// Fills one aligned line of a column of floats.
constexpr std::uint32_t firstChunkCapacity = 16;

} // namespace

Archetype::Archetype(ArchetypeKey key, std::span<const ComponentInfo* const> components, ChunkList& allChunks)
    : m_key(std::move(key)), m_allChunks(&allChunks), m_rowOrder(allChunks.newStamp())
{
    for (const ComponentInfo* component : components)
        store(*component);
}

bool Archetype::has(Targeting targeting) const
{
    return std::ranges::binary_search(m_key.targets, targeting);
}

std::uint32_t Archetype::store(const ComponentInfo& component)
{
    if (const std::uint32_t known = storeIndex(component.id); known != notStored)
        return known;
    const auto id = static_cast<std::size_t>(component.id);
    m_storeIndexes.resize(std::max(m_storeIndexes.size(), id + 1), notStored);
    m_storeIndexes[id] = static_cast<std::uint32_t>(m_stored.size());
    m_stored.push_back(&component);
    ++m_layoutVersion;
    for (Chunk* chunk : m_chunks)
        chunk->addStore(component);
    return m_storeIndexes[id];
}

void Archetype::addShadows()
{
    ++m_layoutVersion;
    for (Chunk* chunk : m_chunks) {
        for (ComponentStore& store : chunk->stores())
            store.addShadows(chunk->capacity(), chunk->rowCount());
    }
}

Entity Archetype::closeGap(Location gap)
{
    const Location last = moveLastRowTo(gap);
    if (gap == last)
        return {};
    ComponentStore* source = last.chunk->m_stores.data();
    for (ComponentStore& store : gap.chunk->m_stores)
        store.relocate(gap.row, *source++, last.row);
    return gap.chunk->entities()[gap.row];
}

void Archetype::noteEmptied(std::size_t chunkIndex)
{
    ++m_layoutVersion;
    // One empty chunk keeps its memory, so that a count that hovers at a chunk's edge allocates nothing.
    if (chunkIndex + 1 < m_chunks.size())
        m_chunks[chunkIndex + 1]->reallocate(0);
}

void Archetype::giveUpChunks()
{
    for (const Chunk* chunk : m_chunks)
        m_allChunks->remove(*chunk);
    m_chunks.clear();
}

void Archetype::makeRoomIn(std::size_t chunkIndex)
{
    if (chunkIndex == m_chunks.size())
        m_chunks.push_back(&m_allChunks->add(*this));
    ++m_layoutVersion;
    Chunk& chunk = *m_chunks[chunkIndex];
    chunk.reallocate(chunkIndex > 0 ? rowsPerChunk : std::max(firstChunkCapacity, chunk.capacity() * 2));
}

} // namespace tidepool
