#include "core/runtime/inspection/entity_listing.h"

#include "core/runtime/inspection/edges.h"
#include "core/runtime/world/hierarchy.h"

#include <algorithm>
#include <map>

namespace tidepool {
namespace {

/// Numbers each combination of components and relationships as it is first met.
class ComponentSets {
public:
    explicit ComponentSets(std::vector<std::vector<ComponentId>>& sets) : m_sets(sets) {}

    std::uint32_t indexOf(const World& world, const Chunk& chunk, std::uint32_t row)
    {
        m_present.clear();
        for (const ComponentStore& store : chunk.stores()) {
            if (store.has(row) && !world.relationships().isChildOf(store.component().id))
                m_present.push_back(store.component().id);
        }
        std::ranges::sort(m_present);
        const auto [entry, isNew] =
            m_indexes.try_emplace(m_present, static_cast<std::uint32_t>(m_sets.size()));
        if (isNew)
            m_sets.push_back(m_present);
        return entry->second;
    }

private:
    std::vector<std::vector<ComponentId>>& m_sets;
    std::map<std::vector<ComponentId>, std::uint32_t> m_indexes;
    std::vector<ComponentId> m_present;
};

bool hasComponentsOfRowBefore(const Chunk& chunk, std::uint32_t row)
{
    const auto sparseStores = chunk.stores().subspan(chunk.archetype().components().size());
    return row > 0 && std::ranges::all_of(sparseStores, [row](const ComponentStore& store) {
               return store.has(row) == store.has(row - 1);
           });
}

Entity owningScene(const World& world, Entity entity)
{
    const Entity scene = world.sceneOf(entity);
    return scene == entity ? Entity{} : scene;
}

std::vector<EntityList::Row> listRows(const RunningWorld& running, ComponentSets& sets)
{
    const World& world = running.storage();
    std::vector<EntityList::Row> rows(world.entities().slotCount());
    for (const Archetype* archetype : world.archetypes().all()) {
        for (const Chunk* chunk : archetype->chunks()) {
            std::uint32_t set = 0;
            for (std::uint32_t row = 0; row < chunk->rowCount(); ++row) {
                if (!hasComponentsOfRowBefore(*chunk, row))
                    set = sets.indexOf(world, *chunk, row);
                const Entity entity = chunk->entities()[row];
                const std::optional<AuthoredEntity>& authored = running.provenanceOf(entity).authored;
                rows[entity.slot()] = {entity,   world.parentOf(entity), owningScene(world, entity), set,
                                       authored, running.isScene(entity)};
            }
        }
    }
    std::erase_if(rows, [](const EntityList::Row& row) { return row.entity.isNull(); });
    return rows;
}

} // namespace

EntityList listEntities(const RunningWorld* match, const RunningWorld& local)
{
    EntityList list;
    ComponentSets sets(list.componentSets);
    if (match)
        list.match = listRows(*match, sets);
    list.local = listRows(local, sets);
    for (std::vector<ComponentId>& set : list.componentSets) {
        const auto relationships = std::ranges::stable_partition(
            set, [&](ComponentId id) { return !local.program()[id].relationship; });
        list.relationshipSets.emplace_back(relationships.begin(), relationships.end());
        set.erase(relationships.begin(), relationships.end());
    }
    return list;
}

std::vector<std::vector<ComponentId>> componentSetsOf(const RunningWorld& world)
{
    std::vector<std::vector<ComponentId>> found;
    ComponentSets sets(found);
    listRows(world, sets);
    return found;
}

std::optional<InspectedEntity> inspectEntity(const RunningWorld& world, Entity entity)
{
    const World& storage = world.storage();
    if (!storage.isAlive(entity))
        return std::nullopt;
    const Provenance& provenance = world.provenanceOf(entity);
    const Program::SpawnSite* site = siteOf(world.program(), provenance.origin);
    InspectedEntity inspected{.ref = {world.kind(), entity},
                              .parent = storage.parentOf(entity),
                              .scene = owningScene(storage, entity),
                              .edges = edgesOf(storage, entity),
                              .spawnedAt = site ? site->range : SourceRange{},
                              .authored = provenance.authored};
    const glm::vec3 axis = placementOf(world, entity).axes[0];
    inspected.xAxis = {axis.x, axis.y};
    for (const ComponentId component : storage.componentsOf(entity))
        inspected.components.push_back({component, storage.get(entity, component)});
    return inspected;
}

std::vector<InspectedSingleton> inspectSingletons(const Worlds& worlds)
{
    const Program& program = worlds.local->program();
    std::vector<InspectedSingleton> singletons;
    for (std::uint32_t index = 0; index < program.singletons.size(); ++index) {
        const SingletonId id{index};
        if (const RunningWorld* world = worlds[program[id].world])
            singletons.push_back({id, Value(world->singleton(id))});
    }
    return singletons;
}

} // namespace tidepool
