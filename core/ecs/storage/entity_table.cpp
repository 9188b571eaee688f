#include "core/ecs/storage/entity_table.h"

#include <algorithm>
#include <cassert>

namespace tidepool {

std::vector<std::uint32_t> EntityTable::freeSlots() const
{
    std::vector<std::uint32_t> slots(m_free.size());
    std::ranges::transform(m_free, slots.rbegin(), &Entity::slot);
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
        m_free.push_back(Entity::of(*slot, m_slots[*slot].generation + 1));
}

void EntityTable::addReservedSlots()
{
    m_slots.resize(m_slotCount);
}

} // namespace tidepool
