#include "core/ecs/bulk_changes.h"

#include "core/base/overloaded.h"

#include <array>

namespace tidepool {
namespace {

/// So many entities ahead is time enough to fetch what one needs from memory.
constexpr std::size_t slotLead = 32;
/// What so many entities need stays in the nearest cache.
constexpr std::size_t entitiesPerGroup = 128;

bool changesInPlace(const ComponentInfo& component)
{
    return component.isSparse() && !component.relationship && component.shadowedLeaves.empty();
}

/// For the group at the front. Loops that do nothing else have many cache misses under way at once.
void prefetchGroup(const World& world, std::span<const Entity> entities, bool rowsToo)
{
    const std::span<const Entity> group = entities.first(std::min(entities.size(), entitiesPerGroup));
    for (const Entity entity : group)
        world.entities().prefetch(entity);
    for (std::size_t index = 0; rowsToo && index < group.size(); ++index)
        world.prefetchRow(group[index]);
}

/// Calls `inPlace(store, row)` for each live entity whose chunk has a store that can change without moving
/// anything, and `otherwise(entity)` for the other live ones.
template <class InPlace, class Otherwise>
void changeEach(const World& world, std::span<const Entity> entities, ComponentId component,
                const InPlace& inPlace, const Otherwise& otherwise)
{
    const bool staysInPlace = changesInPlace(world.archetypes().component(component));
    const EntityTable& table = world.entities();
    ChunkId chunkOfStore{};
    ComponentStore* store = nullptr;
    for (std::size_t index = 0; index < entities.size(); ++index) {
        if (index % entitiesPerGroup == 0)
            prefetchGroup(world, entities.subspan(index), !staysInPlace);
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

/// Gathers the moves that fill gaps, and makes those between one pair of chunks together. The cache misses
/// of a column then overlap.
class GapFiller {
public:
    void fill(Location gap, Location last)
    {
        if (gap.chunk != m_target || last.chunk != m_source)
            finish();
        m_target = gap.chunk;
        m_source = last.chunk;
        m_moves[m_count++] = {last.row, gap.row};
    }

    void finish()
    {
        if (m_count == 0)
            return;
        ComponentStore* source = m_source->stores().data();
        for (ComponentStore& store : m_target->stores())
            store.replaceEach(*source++, std::span(m_moves).first(m_count));
        m_count = 0;
    }

private:
    Chunk* m_target = nullptr;
    Chunk* m_source = nullptr;
    std::size_t m_count = 0;
    std::array<RowMove, entitiesPerGroup> m_moves;
};

} // namespace

void BulkChanges::spawn(const change::SpawnRun& run)
{
    const std::uint32_t sceneSlot = m_world.isAlive(run.scene) ? run.scene.slot() : Chunk::noScene;
    if (sceneSlot != Chunk::noScene)
        m_world.m_ownedCounts.edit(sceneSlot) += run.size();
    m_world.m_entityCount += run.size();
    ++m_world.m_structureVersion;

    for (std::size_t begin = 0, end = 0; begin < run.size(); begin = end) {
        const auto [chunk, first] =
            run.bundle->archetype->appendBlank(std::min(run.size() - begin, entitiesPerGroup));
        end = begin + chunk->rowCount() - first;
        for (std::size_t index = begin; index < end; ++index)
            m_world.m_entities.prefetch(run.entity(index));
        for (const Bundle::Part& part : run.bundle->parts)
            chunk->stores()[part.storeIndex].constructEach(first,
                                                           run.packedValues.part(begin, end).at(part.offset));
        for (std::uint32_t row = first; row < first + end - begin; ++row) {
            const Entity entity = run.entity(begin + row - first);
            chunk->introduce(row, entity, sceneSlot);
            m_world.m_entities.place(entity, {chunk, row});
            m_world.m_snaps.note({entity});
        }
    }
}

std::size_t BulkChanges::destroyWhileUnrelated(std::span<const Entity> entities)
{
    const bool hasEdges = std::ranges::any_of(m_world.m_relationships.all(),
                                              [](const Relationship& each) { return each.edges.size() > 0; });
    std::size_t done = 0;
    while (done < entities.size()) {
        const std::span<const Entity> group =
            entities.subspan(done, std::min(entities.size() - done, entitiesPerGroup));
        const std::size_t destroyed = destroyGroup(group, hasEdges);
        done += destroyed;
        if (destroyed < group.size())
            break;
    }
    return done;
}

std::size_t BulkChanges::destroyGroup(std::span<const Entity> entities, bool hasEdges)
{
    prefetchGroup(m_world, entities, false);
    for (const Entity entity : entities) {
        if (const Location location = m_world.locate(entity))
            __builtin_prefetch(location.chunk->entities() + location.row);
    }
    EntityTable& table = m_world.m_entities;
    GapFiller filler;
    std::size_t index = 0;
    for (; index < entities.size(); ++index) {
        const Entity entity = entities[index];
        const Location gap = m_world.locate(entity);
        if (!gap)
            continue;
        if (m_world.m_ownedCounts[entity.slot()] > 0 || (hasEdges && m_world.m_relationships.involve(entity)))
            break;
        m_world.leaveScene(gap.chunk->sceneSlot(gap.row));
        const Location last = gap.chunk->archetype().moveLastRowTo(gap);
        if (last.row >= slotLead)
            table.prefetch(last.chunk->entities()[last.row - slotLead]);
        filler.fill(gap, last);
        table.place(last.chunk->entities()[last.row], gap);
        table.release(entity);
        --m_world.m_entityCount;
        ++m_world.m_structureVersion;
    }
    filler.finish();
    return index;
}

void BulkChanges::add(std::span<const Entity> entities, ComponentId component, const std::byte* value)
{
    const auto addInPlace = [&](ComponentStore& store, std::uint32_t row) {
        if (store.has(row))
            return store.write(row, value);
        store.construct(row, value);
        ++m_world.m_structureVersion;
    };
    changeEach(m_world, entities, component, addInPlace,
               [&](Entity entity) { m_world.add(entity, component, value); });
}

void BulkChanges::remove(std::span<const Entity> entities, ComponentId component)
{
    const auto removeInPlace = [&](ComponentStore& store, std::uint32_t row) {
        m_world.m_structureVersion += store.has(row) ? 1 : 0;
        store.destroy(row);
    };
    changeEach(m_world, entities, component, removeInPlace,
               [&](Entity entity) { m_world.remove(entity, component); });
}

bool BulkChanges::applyInPlace(const change::Batch& batch)
{
    // The chunk itself may be gone once its entities are.
    const bool isListed = !batch.entities.empty();
    Chunk* chunk = isListed ? m_world.locate(batch.entities.front()).chunk
                            : &m_world.archetypes().chunk(batch.masks->chunk->id());
    if (!chunk || chunk->archetype().rowOrder() != batch.masks->rowOrder)
        return false;

    const auto storeOf = Overloaded{[](const change::Destroy&) -> ComponentStore* { return nullptr; },
                                    [&](const auto& kind) { return chunk->find(kind.component); }};
    std::array<ComponentStore*, change::Batch::mostKinds> stores{};
    for (std::size_t kind = 0; kind < batch.kinds.size(); ++kind) {
        stores[kind] = std::visit(storeOf, batch.kinds[kind]);
        if (!stores[kind] || !changesInPlace(stores[kind]->component()))
            return false;
    }
    for (std::size_t kind = 0; kind < batch.kinds.size(); ++kind) {
        if (const auto* given = std::get_if<change::Add>(&batch.kinds[kind]))
            stores[kind]->giveTo(batch.masks->ofKind(kind), batch.masks->firstWord, given->value.bytes);
        else
            stores[kind]->takeFrom(batch.masks->ofKind(kind), batch.masks->firstWord);
    }
    ++m_world.m_structureVersion;
    return true;
}

} // namespace tidepool
