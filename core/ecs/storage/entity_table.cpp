#include "core/ecs/storage/entity_table.h"

#include <cassert>
#include <utility>

namespace tidepool {

Entity EntityTable::reserve()
{
    if (m_firstFree == noSlot)
        return Entity::of(m_slotCount++, 1);
    const std::uint32_t slot = m_firstFree;
    m_firstFree = m_slots[slot].link;
    return Entity::of(slot, m_slots[slot].generation + 1);
}

void EntityTable::place(Entity entity, Location location)
{
    slotOf(entity) = {entity.generation(),
                      static_cast<std::uint32_t>(location.chunk->id()) * rowsPerChunk + location.row};
}

void EntityTable::release(Entity entity)
{
    slotOf(entity) = {entity.generation() + 1, m_firstFree};
    m_firstFree = entity.slot();
}

std::vector<std::uint32_t> EntityTable::freeSlots() const
{
    std::vector<std::uint32_t> slots;
    for (std::uint32_t slot = m_firstFree; slot != noSlot; slot = m_slots[slot].link)
        slots.push_back(slot);
    return slots;
}

void EntityTable::adopt(std::span<const std::uint32_t> generations, std::span<const std::uint32_t> freeSlots)
{
    assert(m_slotCount == 0);
    m_slotCount = static_cast<std::uint32_t>(generations.size());
    m_slots.reserve(m_slotCount);
    for (const std::uint32_t generation : generations)
        m_slots.push_back({generation - generation % 2});
    for (auto slot = freeSlots.rbegin(); slot != freeSlots.rend(); ++slot)
        m_slots[*slot].link = std::exchange(m_firstFree, *slot);
}

EntityTable::Slot& EntityTable::slotOf(Entity entity)
{
    if (entity.slot() >= m_slots.size())
        m_slots.resize(m_slotCount);
    return m_slots[entity.slot()];
}

} // namespace tidepool
