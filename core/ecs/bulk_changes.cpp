#include "core/ecs/bulk_changes.h"

#include "core/base/overloaded.h"

#include <array>

namespace tidepool {
namespace {

/// So many entities ahead is time enough to fetch what one needs from memory.
constexpr std::size_t slotLead = 32;
constexpr std::size_t rowLead = 12;

bool changesInPlace(const ComponentInfo& component)
{
    return component.isSparse() && !component.relationship && component.shadowedLeaves.empty();
}

void prefetchSlot(const EntityTable& table, std::span<const Entity> entities, std::size_t index)
{
    if (index < entities.size())
        table.prefetch(entities[index]);
}

void prefetchIdentity(Location location)
{
    if (!location)
        return;
    __builtin_prefetch(location.chunk->entities() + location.row);
    __builtin_prefetch(location.chunk->sceneSlots() + location.row);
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
        prefetchSlot(table, entities, index + slotLead);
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
        if (gap.chunk != m_target || last.chunk != m_source || m_count == m_moves.size())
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
    std::array<RowMove, 256> m_moves;
};

} // namespace

void BulkChanges::spawn(std::span<const Entity> reserved, const Bundle& bundle,
                        std::span<const std::byte* const> blocks, Entity scene)
{
    const std::uint32_t sceneSlot = m_world.isAlive(scene) ? scene.slot() : Chunk::noScene;
    if (sceneSlot != Chunk::noScene)
        m_world.m_ownedCounts.edit(sceneSlot) += reserved.size();
    m_world.m_entityCount += reserved.size();
    ++m_world.m_structureVersion;

    for (std::size_t begin = 0, end = 0; begin < reserved.size(); begin = end) {
        // Up to the chunk's capacity, as growing it would move the rows that are not constructed yet.
        Location last;
        do {
            prefetchSlot(m_world.m_entities, reserved, end + slotLead);
            last = bundle.archetype->append(reserved[end], sceneSlot);
            m_world.m_entities.place(reserved[end], last);
            m_world.m_snaps.note({reserved[end]});
        } while (++end < reserved.size() && last.row + 1 < last.chunk->capacity());

        const auto first = static_cast<std::uint32_t>(last.row + 1 - (end - begin));
        for (const Bundle::Part& part : bundle.parts)
            last.chunk->stores()[part.storeIndex].constructEach(first, blocks.subspan(begin, end - begin),
                                                                part.offset);
    }
}

std::size_t BulkChanges::destroyWhileUnrelated(std::span<const Entity> entities)
{
    EntityTable& table = m_world.m_entities;
    const bool hasEdges = std::ranges::any_of(m_world.m_relationships.all(),
                                              [](const Relationship& each) { return each.edges.size() > 0; });
    GapFiller filler;
    std::size_t index = 0;
    for (; index < entities.size(); ++index) {
        prefetchSlot(table, entities, index + slotLead);
        if (index + rowLead < entities.size())
            prefetchIdentity(m_world.locate(entities[index + rowLead]));

        const Entity entity = entities[index];
        const Location gap = m_world.locate(entity);
        if (!gap)
            continue;
        if (m_world.m_ownedCounts[entity.slot()] > 0 || (hasEdges && m_world.m_relationships.involve(entity)))
            break;
        m_world.leaveScene(gap.chunk->sceneSlots()[gap.row]);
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
    Chunk* chunk = m_world.locate(batch.entities.front()).chunk;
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
