#include "core/ecs/world_hash.h"

#include "core/base/hasher.h"
#include "core/ecs/values/comparison.h"
#include "core/ecs/world.h"

#include <algorithm>
#include <cmath>

// Where only ids would give an order, digests are added up, which needs none.

namespace tidepool {
namespace {

static_assert(rowsPerChunk % rowsPerMaskWord == 0, "the masks of an archetype's chunks must join up");

/// The generations of live entities are in their rows.
void hashSlots(Hasher& hasher, const EntityTable& entities)
{
    hasher.add(entities.slotCount());
    std::vector<Entity> free;
    for (const std::uint32_t slot : entities.freeSlots())
        free.push_back(Entity::of(slot, entities.generationOf(slot)));
    hasher.add(std::uint64_t{free.size()});
    hasher.addBytes(free.data(), free.size() * sizeof(Entity));
}

template <class Float>
bool holdsNaN(const std::byte* column, std::uint32_t count)
{
    const auto* numbers = reinterpret_cast<const Float*>(column);
    // With no early way out, the loop vectorises.
    unsigned found = 0;
    for (std::uint32_t row = 0; row < count; ++row)
        found |= std::isnan(numbers[row]) ? 1U : 0U;
    return found != 0;
}

/// Adds the same as `hashValue` would for each cell.
void hashCells(Hasher& hasher, const Column& column, std::uint32_t count)
{
    const Type& type = column.type();
    const bool hasNaN = (type.kind == TypeKind::Float && holdsNaN<float>(column.cell(0), count)) ||
                        (type.kind == TypeKind::Double && holdsNaN<double>(column.cell(0), count));
    if (type.isScalar() && !hasNaN)
        return hasher.addBytes(column.cell(0), std::size_t{count} * type.size);
    for (std::uint32_t row = 0; row < count; ++row)
        hashValue(hasher, {&type, column.cell(row)});
}

/// Returns whether any row has the component.
bool hashPresence(Hasher& hasher, const Archetype& archetype, ComponentId sparse)
{
    bool isPresent = false;
    for (const Chunk* chunk : archetype.chunks()) {
        const std::span mask(chunk->find(sparse)->presence(), maskWordsFor(chunk->rowCount()));
        hasher.addBytes(mask.data(), mask.size_bytes());
        isPresent = isPresent || std::ranges::any_of(mask, [](std::uint64_t word) { return word != 0; });
    }
    return isPresent;
}

std::uint64_t digestOfComponent(const Archetype& archetype, const ComponentInfo& component)
{
    Hasher hasher;
    hasher.addText(component.type->name);
    // That an archetype once had a use for a sparse component is history.
    if (component.isSparse() && !hashPresence(hasher, archetype, component.id))
        return 0;
    for (std::size_t leaf = 0; leaf < component.type->leaves.size(); ++leaf) {
        if (component.type->leaves[leaf].local)
            continue;
        for (const Chunk* chunk : archetype.chunks())
            hashCells(hasher, chunk->find(component.id)->column(leaf), chunk->rowCount());
    }
    return hasher.digest();
}

void hashChildren(Hasher& hasher, const ExclusiveRelationship& childOf, const Chunk& chunk)
{
    for (const Entity parent : std::span(chunk.entities(), chunk.rowCount())) {
        for (Entity child = childOf.firstSourceOf(parent); !child.isNull();
             child = childOf.nextSource(child)) {
            hasher.add(parent);
            hasher.add(child);
        }
    }
}

std::uint64_t digestOfArchetype(const World& world, const Archetype& archetype)
{
    Hasher hasher;
    for (const Chunk* chunk : archetype.chunks())
        hasher.addBytes(chunk->entities(), chunk->rowCount() * sizeof(Entity));
    for (const Chunk* chunk : archetype.chunks())
        hasher.addBytes(chunk->sceneSlots(), chunk->rowCount() * sizeof(std::uint32_t));
    for (const Chunk* chunk : archetype.chunks())
        hashChildren(hasher, world.childOf(), *chunk);

    std::uint64_t components = 0;
    for (const ComponentInfo* component : archetype.stored())
        components += digestOfComponent(archetype, *component);
    hasher.add(components);
    return hasher.digest();
}

} // namespace

std::uint64_t hashWorld(const World& world)
{
    std::uint64_t parts = 0;
    for (const Archetype* archetype : world.archetypes().all()) {
        if (archetype->entityCount() > 0)
            parts += digestOfArchetype(world, *archetype);
    }
    for (std::uint32_t index = 0; index < world.singletons().count(); ++index) {
        const ValueView singleton = world.singletons().get(SingletonId{index});
        parts += digestOfNamedValue(singleton.type->name, singleton);
    }
    Hasher hasher;
    hashSlots(hasher, world.entities());
    hasher.add(parts);
    return hasher.digest();
}

std::uint64_t digestOfNamedValue(std::string_view name, ValueView value)
{
    if (areIdentical(value, Value::zero(*value.type).view()))
        return 0;
    Hasher hasher;
    hasher.addText(name);
    hashValue(hasher, value);
    return hasher.digest();
}

} // namespace tidepool
