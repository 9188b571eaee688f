#include "core/runtime/world/lookup_tables.h"

namespace tidepool {

LookupTables::LookupTables(const World& world, std::size_t componentCount) : m_tables(2 * componentCount)
{
    for (std::size_t index = 0; index < m_tables.size(); ++index) {
        m_tables[index].world = &world;
        m_tables[index].component = static_cast<ComponentId>(index / 2);
        m_tables[index].isPrevious = index % 2 == 1;
    }
}

LookupTable& LookupTables::of(ComponentId component, bool isPrevious)
{
    Table& table = m_tables[2 * static_cast<std::size_t>(component) + (isPrevious ? 1 : 0)];
    if (!table.isCurrent())
        table.refresh();
    return table;
}

bool LookupTables::Table::isCurrent() const
{
    // Giving up a reserved handle can move the slots, and is no change of structure.
    const std::span<const EntityTable::Slot> now = world->entities().allSlots();
    return stamp == stampNow() && firstSlot == now.data() && slotCount == now.size();
}

void LookupTables::Table::refresh()
{
    const std::scoped_lock lock(mutex);
    if (isCurrent())
        return;
    if (const std::size_t needed = world->archetypes().chunkIdCount() * width(); words.size() < needed) {
        words.resize(needed);
        entries = words.data();
    }
    const std::span<const EntityTable::Slot> now = world->entities().allSlots();
    firstSlot.store(now.data(), std::memory_order_release);
    slotCount.store(now.size(), std::memory_order_release);
    stamp.store(stampNow(), std::memory_order_release);
}

bool LookupTables::fillEntry(LookupTable& given, ChunkId chunk)
{
    auto& table = static_cast<Table&>(given);
    const ComponentStore* store = table.world->archetypes().chunk(chunk).find(table.component);
    std::uint64_t* entry = table.entries + static_cast<std::size_t>(chunk) * table.width();
    const std::atomic_ref stamp(entry[LookupTable::stampWord]);
    const std::uint64_t wanted = table.stampNow() + (store ? 0 : 1);

    const std::scoped_lock lock(table.mutex);
    if (store && stamp.load(std::memory_order_relaxed) != wanted) {
        entry[LookupTable::maskWord] = reinterpret_cast<std::uintptr_t>(store->presence());
        for (std::size_t leaf = 0; leaf < store->component().type->leaves.size(); ++leaf) {
            const Column& column = table.isPrevious ? store->previous(leaf) : store->column(leaf);
            entry[LookupTable::firstColumnWord + leaf] = reinterpret_cast<std::uintptr_t>(column.cell(0));
        }
    }
    stamp.store(wanted, std::memory_order_release);
    return store != nullptr;
}

} // namespace tidepool
