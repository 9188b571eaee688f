#include "core/runtime/world/world_size.h"

#include "core/ecs/values/objects/heap_census.h"
#include "core/jit/executable.h"

#include <map>

namespace tidepool {
namespace {

std::size_t edgeBytesOf(const Relationship& relationship)
{
    // Its links, and its place in the index that an exclusive relationship does without.
    const std::size_t bareBytes = relationship.edges.traits().isExclusive ? 48 : 96;
    return relationship.edges.size() * (bareBytes + relationship.component->type->size);
}

std::size_t descendantBytesOf(const Program& program, PrefabId prefab, std::map<PrefabId, std::size_t>& known)
{
    if (const auto found = known.find(prefab); found != known.end())
        return found->second;
    std::size_t bytes = 0;
    for (const PrefabBlockId id : program.prefabs[prefab].blocks) {
        const PrefabBlock& block = program.prefabs[id];
        if (block.entity != 0 && !block.isInherited) {
            bytes += bytesPerBareEntity;
            for (const ComponentId component : program.prefabs.componentSets[block.componentSet])
                bytes += program[component].type->size;
        }
        if (block.base)
            bytes += descendantBytesOf(program, *block.base, known);
    }
    return known[prefab] = bytes;
}

std::size_t heapBytesInRow(HeapCensus& census, const ComponentStore& store, std::uint32_t row)
{
    const std::vector<Leaf>& leaves = store.component().type->leaves;
    std::size_t bytes = 0;
    for (std::size_t leaf = 0; leaf < leaves.size(); ++leaf) {
        if (!leaves[leaf].type->isPlain)
            bytes += census.add(*leaves[leaf].type, store.column(leaf).cell(row));
    }
    return bytes;
}

std::size_t heapBytesOfRows(HeapCensus& census, const Archetype& archetype, const ComponentInfo& component)
{
    if (component.type->isPlain)
        return 0;
    std::size_t bytes = 0;
    for (const Chunk* chunk : archetype.chunks()) {
        const ComponentStore& store = *chunk->find(component.id);
        for (std::uint32_t row = 0; row < chunk->rowCount(); ++row)
            bytes += store.has(row) ? heapBytesInRow(census, store, row) : 0;
    }
    return bytes;
}

/// A source's first edge is in its row.
std::size_t heapBytesOfLaterEdges(HeapCensus& census, const World& world, const Relationship& relationship)
{
    if (!relationship.laterEdges || relationship.component->type->isPlain)
        return 0;
    const EdgeTable& edges = relationship.edges;
    std::size_t bytes = 0;
    for (std::uint32_t slot = 0; slot < world.entities().slotCount(); ++slot) {
        const EdgeTable::Id first = edges.firstFrom(world.entities().inSlot(slot));
        for (EdgeTable::Id edge = first; edge != EdgeTable::none; edge = edges.nextFrom(edge))
            bytes += edge == first ? 0 : heapBytesInRow(census, *relationship.laterEdges, edge);
    }
    return bytes;
}

} // namespace

std::size_t widestRowOf(const Program& program)
{
    std::size_t bytes = bytesPerBareEntity;
    for (const Program::Component& component : program.components)
        bytes += component.type->size;
    return bytes;
}

std::size_t descendantBytesOf(const Program& program, PrefabId prefab)
{
    std::map<PrefabId, std::size_t> known;
    return descendantBytesOf(program, prefab, known);
}

std::size_t edgeBytesOf(const World& world)
{
    std::size_t bytes = 0;
    for (const Relationship& relationship : world.relationships().all())
        bytes += edgeBytesOf(relationship);
    return bytes;
}

std::size_t rowBytesOf(const World& world)
{
    std::size_t bytes = world.entityCount() * bytesPerBareEntity;
    for (const Archetype* archetype : world.archetypes().all()) {
        for (const ComponentInfo* component : archetype->stored())
            bytes += archetype->entityCount() * component->type->size;
    }
    return bytes;
}

WorldSize::WorldSize(const RunningWorld& world, const Executable& code)
{
    const World& storage = world.storage();
    HeapCensus census;
    std::map<std::string_view, std::size_t> bytesByName;
    const auto add = [&](const auto& holder, std::size_t inPlace, std::size_t onHeap) {
        bytes += inPlace + onHeap;
        heapBytes += onHeap;
        if (const std::size_t held = bytesByName[holder.name] += inPlace + onHeap; held > largest.bytes)
            largest = {holder.name, holder.declaredAt, held};
    };

    bytes = storage.entityCount() * bytesPerBareEntity;
    for (std::uint32_t id = 0; id < storage.singletons().count(); ++id) {
        const ValueView value = storage.singletons().get(SingletonId{id});
        add(*value.type, 0, census.add(*value.type, value.bytes));
    }
    for (const Archetype* archetype : storage.archetypes().all()) {
        for (const ComponentInfo* component : archetype->stored())
            add(*component->type, archetype->entityCount() * component->type->size,
                heapBytesOfRows(census, *archetype, *component));
    }
    for (const Relationship& relationship : storage.relationships().all())
        add(*relationship.component->type, edgeBytesOf(relationship),
            heapBytesOfLaterEdges(census, storage, relationship));
    for (const Task& task : world.tasks().all()) {
        if (task.frame.type())
            add(*code.task(task.code).function, 0, census.add(*task.frame.type(), task.frame.bytes()));
    }
}

} // namespace tidepool
