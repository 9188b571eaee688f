#include "core/ecs/validator.h"

#include "core/ecs/values/printing.h"
#include "core/ecs/values/traversal.h"
#include "core/ecs/world.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

namespace tidepool {
namespace {

class WorldValidator {
public:
    explicit WorldValidator(const World& world) : m_world(world) {}

    std::vector<std::string> run()
    {
        const Archetype* before = nullptr;
        for (const Archetype* archetype : m_world.archetypes().all()) {
            expect(!before || before->key() < archetype->key(), "archetypes are out of order");
            checkArchetype(*archetype);
            before = archetype;
        }
        checkSlots();
        for (const Relationship& relationship : m_world.relationships().all())
            checkEdges(relationship);
        checkHierarchy();
        checkScenes();
        return std::move(m_problems);
    }

private:
    void expect(bool holds, std::string_view problem)
    {
        if (!holds)
            m_problems.emplace_back(problem);
    }

    void expect(bool holds, Entity entity, std::string_view problem)
    {
        if (!holds)
            m_problems.push_back(fmt::format("entity {} {}", printId(entity), problem));
    }

    void checkArchetype(const Archetype& archetype)
    {
        std::size_t rows = 0;
        for (Chunk* chunk : archetype.chunks()) {
            expect(rows % rowsPerChunk == 0, "a chunk before the last is not full");
            expect(&chunk->archetype() == &archetype, "a chunk names another archetype");
            expect(chunk->rowCount() <= chunk->capacity(), "a chunk has more rows than room");
            expect(chunk->stores().size() == archetype.stored().size(), "a chunk lacks a store");
            rows += chunk->rowCount();
            for (std::uint32_t row = 0; row < chunk->rowCount(); ++row) {
                const Entity entity = m_entities.emplace_back(chunk->entities()[row]);
                expect(m_world.locate(entity) == Location{chunk, row}, entity, "is not where its slot says");
                expect(chunk->sceneSlot(row) == chunk->sceneSlots()[row], entity,
                       "lacks its chunk's common scene");
                expect(denseTargetsOf(entity) == archetype.key().targets, entity,
                       "is in the archetype of other targets");
            }
            for (const ComponentStore& store : chunk->stores())
                checkStore(*chunk, store);
        }
        expect(rows == archetype.entityCount(), "an archetype miscounts its rows");
        expect(rows > 0 || archetype.key().targets.empty(),
               "an archetype with targets has outlived its entities");
    }

    void checkStore(const Chunk& chunk, const ComponentStore& store)
    {
        expect(chunk.find(store.component().id) == &store, "a store cannot be found by its component");
        for (std::size_t leaf = 0; leaf < store.component().type->leaves.size(); ++leaf) {
            checkColumn(chunk, store, store.column(leaf));
            if (&store.previous(leaf) != &store.column(leaf))
                checkColumn(chunk, store, store.previous(leaf));
        }
        if (!store.component().isSparse())
            return;
        for (std::uint32_t row = chunk.rowCount(); row < chunk.capacity(); ++row)
            expect(!store.has(row), "a presence bit is set past the last row");
    }

    void checkColumn(const Chunk& chunk, const ComponentStore& store, const Column& column)
    {
        expect(reinterpret_cast<std::uintptr_t>(column.cell(0)) % columnAlignment == 0,
               "a column is misaligned");
        for (std::uint32_t row = 0; row < chunk.rowCount(); ++row) {
            const Entity entity = chunk.entities()[row];
            const std::byte* cell = column.cell(row);
            const auto isZero = [](std::byte byte) { return byte == std::byte{}; };
            expect(store.has(row) || std::all_of(cell, cell + column.type().size, isZero), entity,
                   "has a value for a component that it lacks");
            forEachObjectIn(column.type(), cell, [&](const HeapObject* object) {
                expect(++m_holders[object] <= object->owners, entity,
                       "holds an object that counts too few owners");
            });
        }
    }

    void checkSlots()
    {
        const EntityTable& table = m_world.entities();
        std::size_t live = 0;
        for (std::uint32_t slot = 0; slot < table.slotCount(); ++slot)
            live += table.generationOf(slot) % 2;
        expect(live == m_entities.size(), "live slots and rows differ in number");
        expect(m_world.entityCount() == m_entities.size(), "the world miscounts its entities");
        for (const std::uint32_t slot : table.freeSlots())
            expect(table.generationOf(slot) % 2 == 0, "a live slot is on the free list");
    }

    std::vector<Targeting> denseTargetsOf(Entity source) const
    {
        std::vector<Targeting> targets;
        for (const Relationship& relationship : m_world.relationships().all()) {
            if (relationship.edges.traits().isSparse)
                continue;
            for (const Entity target : relationship.edges.targetsOf(source))
                targets.push_back({relationship.component->id, target});
        }
        std::ranges::sort(targets);
        return targets;
    }

    void checkEdges(const Relationship& relationship)
    {
        const EdgeTable& edges = relationship.edges;
        std::size_t outgoing = 0;
        std::size_t later = 0;
        std::size_t incoming = 0;
        for (const Entity entity : m_entities) {
            const std::vector<Entity> targets = edges.targetsOf(entity);
            outgoing += targets.size();
            later += targets.empty() ? 0 : targets.size() - 1;
            expect(targets.size() <= 1 || !edges.traits().isExclusive, entity, "has several exclusive edges");
            if (relationship.component)
                checkStoredEdges(entity, relationship.component->id, targets);
            for (const Entity source : edges.sourcesOf(entity)) {
                expect(m_world.isAlive(source) && edges.find(source, entity), entity, "lists a false source");
                ++incoming;
            }
        }
        expect(outgoing == edges.size(), "an edge has no live source");
        expect(incoming == outgoing || !edges.traits().hasReverseIndex, "an indexed edge has no live target");
        for (std::uint32_t row = 0; row < relationship.laterCapacity; ++row)
            later -= relationship.laterEdges->has(row) ? 1 : 0;
        expect(later == 0, "edges and payloads differ in number");
    }

    void checkStoredEdges(Entity source, ComponentId relationship, const std::vector<Entity>& targets)
    {
        const bool agrees = m_world.has(source, relationship) != targets.empty();
        expect(agrees, source, "has a relationship without an edge, or the reverse");
        for (std::size_t index = 0; agrees && index < targets.size(); ++index) {
            const auto [store, row] = m_world.relationships().find(source, relationship, targets[index]);
            expect(store && store->has(row) && targetOfEdge(store->column(0).cell(row)) == targets[index],
                   source, "has an edge whose value names another target");
        }
    }

    /// Every entity is a root or under exactly one, which rules out cycles and dead parents.
    void checkHierarchy()
    {
        std::size_t reached = 0;
        for (const Entity entity : m_entities) {
            for (const Entity child : m_world.childrenOf(entity))
                expect(m_world.parentOf(child) == entity, entity, "lists a child that is not its own");
            if (m_world.parentOf(entity).isNull())
                reached += 1 + m_world.descendantsOf(entity).size();
        }
        expect(reached == m_entities.size(), "not every entity is under exactly one root");
    }

    void checkScenes()
    {
        std::map<Entity, std::vector<Entity>> members;
        for (const Entity entity : m_entities) {
            if (const Entity scene = m_world.sceneOf(entity); !scene.isNull() && scene != entity)
                members[scene].push_back(entity);
        }
        for (const auto& [scene, owned] : members)
            expect(m_world.ownedBy(scene) == owned, scene, "is dead, or does not list what it owns");
    }

    const World& m_world;
    std::vector<Entity> m_entities;
    std::map<const HeapObject*, std::int32_t> m_holders;
    std::vector<std::string> m_problems;
};

} // namespace

std::vector<std::string> validate(const World& world)
{
    return WorldValidator(world).run();
}

} // namespace tidepool
