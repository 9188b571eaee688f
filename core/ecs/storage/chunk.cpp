#include "core/ecs/storage/chunk.h"

#include "core/ecs/storage/archetype.h"
#include "core/ecs/values/type_table.h"

#include <stdexcept>

namespace tidepool {

Chunk::Chunk(Archetype& archetype, ChunkId id)
    : m_archetype(&archetype),
      m_id(id),
      m_entities(builtin::type(TypeKind::Entity)),
      m_sceneSlots(builtin::type(TypeKind::Int))
{
    for (const ComponentInfo* component : archetype.stored())
        addStore(*component);
}

Chunk::~Chunk()
{
    for (ComponentStore& store : m_stores) {
        if (store.component().type->isPlain)
            continue;
        for (std::uint32_t row = 0; row < m_rowCount; ++row)
            store.destroy(row);
    }
}

std::byte* Chunk::column(ComponentId component, std::size_t leaf) const
{
    const ComponentStore* store = find(component);
    return store ? store->column(leaf).cell(0) : nullptr;
}

const std::byte* Chunk::previousColumn(ComponentId component, std::size_t leaf) const
{
    const ComponentStore* store = find(component);
    return store ? store->previous(leaf).cell(0) : nullptr;
}

const ComponentStore* Chunk::find(ComponentId component) const
{
    const std::uint32_t index = m_archetype->storeIndex(component);
    return index == Archetype::notStored ? nullptr : &m_stores[index];
}

ComponentStore* Chunk::find(ComponentId component)
{
    const std::uint32_t index = m_archetype->storeIndex(component);
    return index == Archetype::notStored ? nullptr : &m_stores[index];
}

void Chunk::addStore(const ComponentInfo& component)
{
    m_stores.emplace_back(component, component.storage).reallocate(m_capacity, 0);
}

void Chunk::reallocate(std::uint32_t capacity)
{
    m_entities.reallocate(capacity, m_rowCount);
    m_sceneSlots.reallocate(capacity, m_rowCount);
    for (ComponentStore& store : m_stores)
        store.reallocate(capacity, m_rowCount);
    m_capacity = capacity;
}

Chunk& ChunkList::add(Archetype& archetype)
{
    if (m_unused.empty()) {
        if (m_chunks.size() == mostChunks)
            throw std::length_error("a world has more archetypes than it can hold");
        m_unused.push_back(static_cast<ChunkId>(m_chunks.size()));
        m_chunks.emplace_back();
    }
    const ChunkId id = m_unused.back();
    m_unused.pop_back();
    return *(m_chunks[static_cast<std::size_t>(id)] = std::make_unique<Chunk>(archetype, id));
}

void ChunkList::remove(const Chunk& chunk)
{
    m_unused.push_back(chunk.id());
    m_chunks[static_cast<std::size_t>(m_unused.back())].reset();
}

} // namespace tidepool
