#pragma once

#include "core/ecs/storage/component_store.h"

#include <optional>
#include <span>

namespace tidepool {

class Archetype;

/// Long runs amortise the start of a vector loop and keep the prefetcher busy.
inline constexpr std::uint32_t rowsPerChunk = 16384;
/// So that a chunk and a row fit in 32 bits together.
inline constexpr std::size_t mostChunks = (std::size_t{1} << 32) / rowsPerChunk;

/// Numbers the chunks of a world, and is reused once its chunk has gone. No result may depend on it.
enum class ChunkId : std::uint32_t {};

/// A run of an archetype's rows. Row N of every column describes the same entity.
///
/// Any structural change may move rows and columns, so keep an Entity, never a row or a pointer.
/// Constness guards the structure only: the schedule decides who may write to the cells.
class Chunk {
public:
    /// In `sceneSlots`, for an entity that no scene owns.
    static constexpr std::uint32_t noScene = 0xFFFFFFFF;

    Chunk(Archetype& archetype, ChunkId id);
    Chunk(const Chunk&) = delete;
    Chunk& operator=(const Chunk&) = delete;
    ~Chunk();

    Archetype& archetype() const { return *m_archetype; }
    ChunkId id() const { return m_id; }
    std::uint32_t rowCount() const { return m_rowCount; }
    std::uint32_t capacity() const { return m_capacity; }

    const Entity* entities() const { return reinterpret_cast<const Entity*>(m_entities.cell(0)); }
    /// For each row, the slot of the scene that owns it.
    const std::uint32_t* sceneSlots() const
    {
        return reinterpret_cast<const std::uint32_t*>(m_sceneSlots.cell(0));
    }
    /// Most chunks have one scene for all rows, which spares this a cache miss.
    std::uint32_t sceneSlot(std::uint32_t row) const
    {
        return m_commonScene ? *m_commonScene : sceneSlots()[row];
    }
    bool hasCommonScene() const { return m_commonScene.has_value(); }
    void setSceneSlot(std::uint32_t row, std::uint32_t slot);
    /// For rows that have just been appended, in their order.
    void introduce(std::uint32_t row, Entity entity, std::uint32_t sceneSlot);

    /// The array of one leaf, aligned to `columnAlignment`. Null if `find` gives null.
    std::byte* column(ComponentId component, std::size_t leaf) const;
    /// The same as the tick began, or the current values if the world does not keep this leaf's.
    const std::byte* previousColumn(ComponentId component, std::size_t leaf) const;

    /// Null unless the component is one of the archetype's, or sparse and used in it before.
    const ComponentStore* find(ComponentId component) const;
    ComponentStore* find(ComponentId component);
    /// In the order of Archetype::stored.
    std::span<const ComponentStore> stores() const { return m_stores; }
    std::span<ComponentStore> stores() { return m_stores; }

private:
    friend class Archetype;

    void addStore(const ComponentInfo& component);
    void reallocate(std::uint32_t capacity);
    Entity& entityAt(std::uint32_t row) { return reinterpret_cast<Entity*>(m_entities.cell(0))[row]; }
    std::uint32_t& sceneSlotAt(std::uint32_t row)
    {
        return reinterpret_cast<std::uint32_t*>(m_sceneSlots.cell(0))[row];
    }

    Archetype* m_archetype;
    ChunkId m_id;
    std::uint32_t m_rowCount = 0;
    std::uint32_t m_capacity = 0;
    std::vector<ComponentStore> m_stores;
    Column m_entities;
    Column m_sceneSlots;
    /// Set only if every row has it.
    std::optional<std::uint32_t> m_commonScene;
};

/// Where an entity is stored. False for one that is not alive.
struct Location {
    Chunk* chunk = nullptr;
    std::uint32_t row = 0;

    explicit operator bool() const { return chunk != nullptr; }
    bool operator==(const Location&) const = default;
};

/// Owns every chunk of a world.
class ChunkList {
public:
    Chunk& operator[](ChunkId id) const { return *m_chunks[static_cast<std::size_t>(id)]; }
    std::size_t idCount() const { return m_chunks.size(); }
    /// Throws std::length_error past `mostChunks`, as a container would.
    Chunk& add(Archetype& archetype);
    void remove(const Chunk& chunk);
    /// A number that it has not given before.
    std::uint64_t newStamp() { return ++m_lastStamp; }

private:
    std::vector<std::unique_ptr<Chunk>> m_chunks;
    std::vector<ChunkId> m_unused;
    std::uint64_t m_lastStamp = 0;
};

inline void Chunk::setSceneSlot(std::uint32_t row, std::uint32_t slot)
{
    if (m_commonScene == slot)
        return;
    sceneSlotAt(row) = slot;
    m_commonScene = row == 0 && m_rowCount == 1 ? std::optional(slot) : std::nullopt;
}

inline void Chunk::introduce(std::uint32_t row, Entity entity, std::uint32_t sceneSlot)
{
    entityAt(row) = entity;
    sceneSlotAt(row) = sceneSlot;
    if (row == 0)
        m_commonScene = sceneSlot;
    else if (m_commonScene != sceneSlot)
        m_commonScene.reset();
}

} // namespace tidepool
