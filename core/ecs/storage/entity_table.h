#pragma once

#include "core/ecs/storage/chunk.h"

namespace tidepool {

/// Hands out entity handles, and knows where each live entity is stored.
///
/// A freed slot is the next to be reused. A handle is first reserved and later placed; reserving
/// writes nothing that `find` reads, so one thread may reserve while others look entities up.
class EntityTable {
public:
    struct Place {
        ChunkId chunk;
        std::uint32_t row;
    };
    struct Slot {
        std::uint32_t generation = 0;
        /// A live entity's chunk and row.
        std::uint32_t link = 0;
    };

    /// Takes the memory for so many entities at once.
    void makeRoom(std::uint32_t count) { m_slots.reserve(count); }
    Entity reserve();
    /// Brings a reserved entity to life, or notes that a live one has moved.
    void place(Entity entity, Location location);
    /// Ends a live or a reserved entity.
    void release(Entity entity);

    bool isAlive(Entity entity) const
    {
        return entity.slot() < m_slots.size() && entity.generation() % 2 == 1 &&
               m_slots[entity.slot()].generation == entity.generation();
    }
    /// Only for a live entity.
    Place find(Entity entity) const
    {
        const std::uint32_t link = m_slots[entity.slot()].link;
        return {ChunkId{link / rowsPerChunk}, link % rowsPerChunk};
    }

    /// Says that the handle will soon be looked up.
    void prefetch(Entity entity) const
    {
        if (entity.slot() < m_slots.size())
            __builtin_prefetch(&m_slots[entity.slot()]);
    }

    /// Live, reserved and free slots together.
    std::uint32_t slotCount() const { return m_slotCount; }
    /// For code that does what `isAlive` and `find` do by itself. Reserved slots may lie beyond these.
    std::span<const Slot> allSlots() const { return m_slots; }
    /// Odd while the slot's entity is alive.
    std::uint32_t generationOf(std::uint32_t slot) const
    {
        return slot < m_slots.size() ? m_slots[slot].generation : 0;
    }
    /// Not alive unless the slot is in use.
    Entity inSlot(std::uint32_t slot) const { return Entity::of(slot, generationOf(slot)); }
    /// In the order they will be reused.
    std::vector<std::uint32_t> freeSlots() const;
    /// Makes an unused table go on from another's slots. The entities that lived there are reserved here.
    void adopt(std::span<const std::uint32_t> generations, std::span<const std::uint32_t> freeSlots);

private:
    Slot& slotOf(Entity entity);
    void addReservedSlots();

    std::vector<Slot> m_slots;
    std::uint32_t m_slotCount = 0;
    /// The next handle of each free slot. The last goes first.
    std::vector<Entity> m_free;
};

inline Entity EntityTable::reserve()
{
    if (m_free.empty())
        return Entity::of(m_slotCount++, 1);
    const Entity entity = m_free.back();
    m_free.pop_back();
    prefetch(entity);
    return entity;
}

inline void EntityTable::place(Entity entity, Location location)
{
    slotOf(entity) = {entity.generation(),
                      static_cast<std::uint32_t>(location.chunk->id()) * rowsPerChunk + location.row};
}

inline void EntityTable::release(Entity entity)
{
    slotOf(entity).generation = entity.generation() + 1;
    m_free.push_back(Entity::of(entity.slot(), entity.generation() + 2));
}

inline EntityTable::Slot& EntityTable::slotOf(Entity entity)
{
    if (entity.slot() >= m_slots.size())
        addReservedSlots();
    return m_slots[entity.slot()];
}

} // namespace tidepool
