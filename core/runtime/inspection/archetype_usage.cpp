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

ArchetypeUsage usageOf(const Archetype& archetype, code::WorldKind world)
{
    ArchetypeUsage usage{
        .world = world, .rows = archetype.entityCount(), .chunks = archetype.chunks().size()};
    for (const ComponentInfo* component : archetype.stored())
        (component->isSparse() ? usage.sparse : usage.dense).push_back(component->id);
    std::ranges::sort(usage.sparse);
    for (const Chunk* chunk : archetype.chunks()) {
        usage.capacity += chunk->capacity();
        usage.bytes += usage.sparse.size() * maskWordsFor(chunk->capacity()) * sizeof(std::uint64_t);
    }
    usage.bytes += usage.capacity * bytesPerRow(archetype);
    return usage;
}

} // namespace

void listArchetypes(const RunningWorld& world, std::vector<ArchetypeUsage>& list)
{
    for (const Archetype* archetype : world.storage().archetypes().all()) {
        if (archetype->entityCount() > 0)
            list.push_back(usageOf(*archetype, world.kind()));
    }
}

} // namespace tidepool
