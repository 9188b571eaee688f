#include "core/runtime/inspection/archetype_usage.h"

#include "core/runtime/world/running_world.h"

#include <algorithm>

namespace tidepool {
namespace {

std::size_t bytesPerRow(const Archetype& archetype)
{
    // The entity, and the slot of its scene.
    std::size_t bytes = sizeof(Entity) + sizeof(std::uint32_t);
    for (const ComponentInfo* component : archetype.stored()) {
        for (const Leaf& leaf : component->type->leaves)
            bytes += leaf.type->size;
        for (const std::uint32_t leaf : component->shadowedLeaves)
            bytes += component->type->leaves[leaf].type->size;
    }
    return bytes;
}

void addUsage(ArchetypeUsage& usage, const Archetype& archetype, const Relationships& relationships)
{
    const auto sparse = archetype.stored().subspan(archetype.components().size());
    for (const ComponentInfo* component : sparse) {
        const auto place = std::ranges::lower_bound(usage.sparse, component->id);
        if (!relationships.isChildOf(component->id) &&
            (place == usage.sparse.end() || *place != component->id))
            usage.sparse.insert(place, component->id);
    }
    for (const Chunk* chunk : archetype.chunks()) {
        usage.capacity += chunk->capacity();
        usage.bytes += sparse.size() * maskWordsFor(chunk->capacity()) * sizeof(std::uint64_t) +
                       chunk->capacity() * bytesPerRow(archetype);
    }
    usage.rows += archetype.entityCount();
    usage.chunks += archetype.chunks().size();
    usage.targetSets += archetype.key().targets.empty() ? 0 : 1;
}

} // namespace

void listArchetypes(const RunningWorld& world, std::vector<ArchetypeUsage>& list)
{
    for (const Archetype* archetype : world.storage().archetypes().all()) {
        if (archetype->entityCount() == 0)
            continue;
        // Those with the same components are neighbours.
        const std::vector<ComponentId>& dense = archetype->key().components;
        if (list.empty() || list.back().world != world.kind() || list.back().dense != dense)
            list.push_back({world.kind(), dense});
        addUsage(list.back(), *archetype, world.storage().relationships());
    }
}

} // namespace tidepool
