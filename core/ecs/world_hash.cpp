#include "core/ecs/world_hash.h"

#include "core/base/hasher.h"
#include "core/ecs/values/comparison.h"
#include "core/ecs/world.h"

#include <algorithm>

namespace tidepool {
namespace {

void hashSlots(Hasher& hasher, const EntityTable& entities)
{
    hasher.add(entities.slotCount());
    for (std::uint32_t slot = 0; slot < entities.slotCount(); ++slot)
        hasher.add(entities.generationOf(slot));
    const std::vector<std::uint32_t> free = entities.freeSlots();
    hasher.add(std::uint64_t{free.size()});
    for (const std::uint32_t slot : free)
        hasher.add(slot);
}

/// By id: the chunk's own order of sparse components, and which of them it stores at all, is history.
std::vector<const ComponentStore*> sortedStores(const Chunk& chunk)
{
    std::vector<const ComponentStore*> stores;
    for (const ComponentStore& store : chunk.stores())
        stores.push_back(&store);
    std::ranges::sort(stores, {}, [](const ComponentStore* store) { return store->component().id; });
    return stores;
}

void hashComponent(Hasher& hasher, const ComponentStore& store, std::uint32_t row)
{
    const Type& type = *store.component().type;
    hasher.addText(type.name);
    for (std::size_t index = 0; index < type.leaves.size(); ++index) {
        if (const Leaf& leaf = type.leaves[index]; !leaf.local)
            hashValue(hasher, {leaf.type, store.column(index).cell(row)});
    }
}

void hashChunk(Hasher& hasher, const World& world, const Chunk& chunk)
{
    const std::vector<const ComponentStore*> stores = sortedStores(chunk);
    for (std::uint32_t row = 0; row < chunk.rowCount(); ++row) {
        const Entity entity = chunk.entities()[row];
        hasher.add(entity);
        hasher.add(chunk.sceneSlots()[row]);
        for (const Entity child : world.childrenOf(entity))
            hasher.add(child);
        hasher.add(Entity{});
        for (const ComponentStore* store : stores) {
            if (store->has(row))
                hashComponent(hasher, *store, row);
        }
        hasher.addText({});
    }
}

} // namespace

std::uint64_t hashWorld(const World& world)
{
    Hasher hasher;
    hashSlots(hasher, world.entities());
    for (const Archetype* archetype : world.archetypes().all()) {
        for (const Chunk* chunk : archetype->chunks())
            hashChunk(hasher, world, *chunk);
    }
    for (std::uint32_t index = 0; index < world.singletons().count(); ++index)
        hashValue(hasher, world.singletons().get(SingletonId{index}));
    return hasher.digest();
}

} // namespace tidepool
