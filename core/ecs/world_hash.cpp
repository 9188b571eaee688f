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
        free.push_back(entities.inSlot(slot));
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
void hashCells(Hasher& hasher, const ComponentStore& store, std::size_t leaf, std::uint32_t count)
{
    const Column& column = store.column(leaf);
    const Type& type = column.type();
    const bool hasNaN = (type.kind == TypeKind::Float && holdsNaN<float>(column.cell(0), count)) ||
                        (type.kind == TypeKind::Double && holdsNaN<double>(column.cell(0), count));
    if (type.isScalar() && !hasNaN)
        return hasher.addBytes(column.cell(0), std::size_t{count} * type.size);
    for (std::uint32_t row = 0; row < count; ++row) {
        // The zeros of a row that lacks it are no C++ object.
        if (!type.native || store.has(row))
            hashValue(hasher, {&type, column.cell(row)});
    }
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
            hashCells(hasher, *chunk->find(component.id), leaf, chunk->rowCount());
    }
    return hasher.digest();
}

void hashIncomingEdges(Hasher& hasher, const EdgeTable& edges, const Chunk& chunk)
{
    if (edges.size() == 0)
        return;
    for (const Entity target : std::span(chunk.entities(), chunk.rowCount())) {
        for (EdgeTable::Id edge = edges.firstTo(target); edge; edge = edges.nextTo(edge)) {
            hasher.add(target);
            hasher.add(edges.source(edge));
        }
    }
}

void hashLaterEdges(Hasher& hasher, const Relationship& relationship, const Chunk& chunk)
{
    const EdgeTable& edges = relationship.edges;
    for (const Entity source : std::span(chunk.entities(), chunk.rowCount())) {
        for (auto edge = edges.nextFrom(edges.firstFrom(source)); edge; edge = edges.nextFrom(edge)) {
            hasher.add(source);
            for (std::size_t leaf = 0; leaf < relationship.component->type->leaves.size(); ++leaf) {
                const Column& column = relationship.laterEdges->column(leaf);
                hashValue(hasher, {&column.type(), column.cell(edge)});
            }
        }
    }
}

/// What the columns do not hold. It goes by archetype so as not to depend on their order.
std::uint64_t digestOfEdges(const Archetype& archetype, const Relationship& relationship)
{
    Hasher hasher;
    hasher.addText(relationship.component->type->name);
    const std::uint64_t ofNothing = hasher.digest();
    for (const Chunk* chunk : archetype.chunks())
        hashIncomingEdges(hasher, relationship.edges, *chunk);
    for (const Chunk* chunk : archetype.chunks())
        hashLaterEdges(hasher, relationship, *chunk);
    return hasher.digest() - ofNothing;
}

std::uint64_t digestOfArchetype(const World& world, const Archetype& archetype)
{
    Hasher hasher;
    for (const Chunk* chunk : archetype.chunks())
        hasher.addBytes(chunk->entities(), chunk->rowCount() * sizeof(Entity));
    for (const Chunk* chunk : archetype.chunks())
        hasher.addBytes(chunk->sceneSlots(), chunk->rowCount() * sizeof(std::uint32_t));
    for (const Chunk* chunk : archetype.chunks())
        hashIncomingEdges(hasher, world.relationships().parents(), *chunk);

    std::uint64_t components = 0;
    for (const ComponentInfo* component : archetype.stored()) {
        if (!world.relationships().isChildOf(component->id))
            components += digestOfComponent(archetype, *component);
    }
    for (const Relationship& relationship : world.relationships().all()) {
        if (&relationship.edges != &world.relationships().parents() && relationship.edges.size() > 0)
            components += digestOfEdges(archetype, relationship);
    }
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
