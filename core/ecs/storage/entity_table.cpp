#include "core/ecs/storage/entity_table.h"

#include <cassert>
#include <utility>

namespace tidepool {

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

void EntityTable::addReservedSlots()
{
    m_slots.resize(m_slotCount);
}

} // namespace tidepool
