#include "core/ecs/world.h"

// Entities that come from one loop mostly share a chunk, so a sparse component's store is found once.

namespace tidepool {
namespace {

/// Calls `inPlace(store, row)` for each live entity whose chunk has a store that can change without moving
/// anything, and `otherwise(entity)` for the other live ones.
template <class InPlace, class Otherwise>
void changeEach(const World& world, std::span<const Entity> entities, ComponentId component,
                const InPlace& inPlace, const Otherwise& otherwise)
{
    constexpr std::size_t prefetchLead = 32;
    const ComponentInfo& info = world.archetypes().component(component);
    const bool staysInPlace = info.isSparse() && !info.relationship && info.shadowedLeaves.empty();
    const EntityTable& table = world.entities();
    ChunkId chunkOfStore{};
    ComponentStore* store = nullptr;
    for (std::size_t index = 0; index < entities.size(); ++index) {
        if (index + prefetchLead < entities.size())
            table.prefetch(entities[index + prefetchLead]);
        if (!table.isAlive(entities[index]))
            continue;
        const EntityTable::Place place = table.find(entities[index]);
        if (staysInPlace && (!store || place.chunk != chunkOfStore)) {
            chunkOfStore = place.chunk;
            store = world.archetypes().chunk(place.chunk).find(component);
        }
        if (store)
            inPlace(*store, place.row);
        else
            otherwise(entities[index]);
    }
}

} // namespace

void World::addToEach(std::span<const Entity> entities, ComponentId component, const std::byte* value)
{
    const auto addInPlace = [&](ComponentStore& store, std::uint32_t row) {
        if (store.has(row))
            return store.write(row, value);
        store.construct(row, value);
        ++m_structureVersion;
    };
    changeEach(*this, entities, component, addInPlace, [&](Entity entity) { add(entity, component, value); });
}

void World::removeFromEach(std::span<const Entity> entities, ComponentId component)
{
    const auto removeInPlace = [&](ComponentStore& store, std::uint32_t row) {
        m_structureVersion += store.has(row) ? 1 : 0;
        store.destroy(row);
    };
    changeEach(*this, entities, component, removeInPlace, [&](Entity entity) { remove(entity, component); });
}

} // namespace tidepool
