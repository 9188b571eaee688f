#include "core/ecs/storage/entity_table.h"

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

EntityTable::Slot& EntityTable::slotOf(Entity entity)
{
    if (entity.slot() >= m_slots.size())
        m_slots.resize(m_slotCount);
    return m_slots[entity.slot()];
}

} // namespace tidepool
