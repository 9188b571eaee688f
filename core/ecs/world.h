#pragma once

#include "core/ecs/pending_snaps.h"
#include "core/ecs/relationships/relationships.h"
#include "core/ecs/singletons.h"
#include "core/ecs/storage/archetype_table.h"
#include "core/ecs/storage/entity_table.h"

#include <algorithm>
#include <optional>

namespace tidepool {

struct ComponentValue {
    ComponentId component{};
    const std::byte* value = nullptr;
};

/// Entities, their components, and singletons. The types of those must outlive it.
///
/// Every change applies at once; code that iterates records its changes in a ChangeQueue instead.
/// A dead, null, temporary or merely reserved handle is never an error: it has nothing, and changing
/// it does nothing. Values are whole structs, which the world copies.
///
/// While nothing changes the structure, any number of threads may read, write different cells, and
/// refresh their own queries, and one of them at a time may `reserve`.
class World {
public:
    World() = default;
    World(const World&) = delete;
    World& operator=(const World&) = delete;

    ComponentId registerComponent(const Type& type, StorageKind storage = StorageKind::Dense);
    const Type& typeOf(ComponentId component) const { return *m_archetypes.component(component).type; }
    Singletons& singletons() { return m_singletons; }
    const Singletons& singletons() const { return m_singletons; }
    Relationships& relationships() { return m_relationships; }
    const Relationships& relationships() const { return m_relationships; }

    // Entities.

    void makeRoom(std::uint32_t entities) { m_entities.makeRoom(entities); }
    /// A handle that can be stored now, for an entity that a later `spawn` makes appear.
    Entity reserve() { return m_entities.reserve(); }
    /// Gives up a reserved handle, which stays dead for ever.
    void cancel(Entity reserved);
    /// For a world that has had no entity yet: see EntityTable::adopt.
    void adoptSlots(std::span<const std::uint32_t> generations, std::span<const std::uint32_t> freeSlots)
    {
        m_entities.adopt(generations, freeSlots);
    }
    /// Prepares for spawning with these components. Only a relationship may come twice.
    /// This changes the structure.
    const Bundle& bundle(std::span<const ComponentId> components) { return m_archetypes.bundle(components); }
    /// `scene` is its owner: null, a live entity, or the new entity itself to make it a scene.
    /// An edge that Relationships::link refuses is left out.
    void spawn(Entity reserved, const Bundle& bundle, const std::byte* packedValues, Entity scene = {});
    /// The same in one step, for when speed does not matter.
    Entity spawn(std::span<const ComponentValue> values = {}, Entity scene = {});
    /// Destroys its dependants too. What it owned as a scene is left without an owner.
    void destroy(Entity entity);
    /// What goes with it: its children and the sources of its other edges that cascade, and theirs.
    /// Each comes before what it depends on, as far as cycles allow.
    std::vector<Entity> dependantsOf(Entity entity) const;
    bool hasDependants(Entity entity) const
    {
        return isAlive(entity) &&
               std::ranges::any_of(m_relationships.m_cascading, [&](const EdgeTable* edges) {
                   return edges->firstTo(entity) != EdgeTable::none;
               });
    }
    /// Says that the entity will soon be destroyed or moved, which touches a cache line in every column.
    void prefetchRow(Entity entity) const;
    /// For a caller that goes through the dependants itself. Those that are left lose their edges.
    void destroyAlone(Entity entity);

    bool isAlive(Entity entity) const { return m_entities.isAlive(entity); }
    std::size_t entityCount() const { return m_entityCount; }
    Location locate(Entity entity) const
    {
        if (!isAlive(entity))
            return {};
        const EntityTable::Place place = m_entities.find(entity);
        return {&m_archetypes.chunk(place.chunk), place.row};
    }

    // Components. Those that give a bool say whether the entity has the component.
    // With a relationship, `add` links, `remove` takes every edge, and the rest mean the first edge, whose
    // target cannot be set.

    /// Acts as `set` if the entity has the component already.
    void add(Entity entity, ComponentId component, const std::byte* value);
    void remove(Entity entity, ComponentId component);
    bool has(Entity entity, ComponentId component) const;
    /// Sorted, with the sparse ones and without relationships.
    std::vector<ComponentId> componentsOf(Entity entity) const;

    /// Assigns to `value`, which must be valid.
    bool read(Entity entity, ComponentId component, std::byte* value) const;
    /// Without a type if the entity lacks the component.
    Value get(Entity entity, ComponentId component) const;
    /// Leaves `local` fields as they are.
    bool set(Entity entity, ComponentId component, const std::byte* value);
    /// Null if the entity lacks the component.
    const std::byte* leaf(Entity entity, ComponentId component, std::size_t leaf) const;
    bool setLeaf(Entity entity, ComponentId component, std::size_t leaf, const std::byte* value);

    // Parents.

    /// A null parent detaches. Otherwise the child and its descendants join the parent's scene.
    Linking setParent(Entity child, Entity parent) { return m_relationships.setParent(child, parent); }
    /// What `setParent` would give.
    Linking checkParent(Entity child, Entity parent) const
    {
        return m_relationships.checkParent(child, parent);
    }
    Entity parentOf(Entity entity) const;
    /// In the order they were attached.
    std::vector<Entity> childrenOf(Entity entity) const;
    /// Children before their parents, without `entity` itself.
    std::vector<Entity> descendantsOf(Entity entity) const;

    // Scenes. A scene is an entity that owns itself.

    Entity sceneOf(Entity entity) const
    {
        const Location location = locate(entity);
        const std::uint32_t slot = location ? location.chunk->sceneSlot(location.row) : Chunk::noScene;
        return slot == Chunk::noScene ? Entity{} : m_entities.inSlot(slot);
    }
    void setScene(Entity entity, Entity scene);
    /// By archetype and then by row, without `scene` itself.
    std::vector<Entity> ownedBy(Entity scene) const;

    // The values of the last tick, for Chunk::previousColumn and Singletons::previous.

    /// From now on, keeps a shadow column for this leaf.
    void keepPrevious(ComponentId component, std::uint32_t leaf);
    /// The current values become the previous ones.
    void beginTick();
    /// What was spawned, added or snapped in this tick takes its final values as its previous ones.
    void endTick();
    void snap(Entity entity) { m_snaps.note({entity}); }
    void snap(Entity entity, ComponentId component) { m_snaps.note({entity, component}); }
    void snap(Entity entity, ComponentId component, std::uint32_t field)
    {
        m_snaps.note({entity, component, field});
    }
    /// As `read`, for the leaves that are kept. A component added in this tick has its first values.
    bool readPrevious(Entity entity, ComponentId component, std::byte* value) const;

    // For queries, hashes and other walks over everything.

    const ArchetypeTable& archetypes() const { return m_archetypes; }
    const EntityTable& entities() const { return m_entities; }
    /// Differs after any change to the entities, their edges and scenes, or which components they have.
    std::uint64_t structureVersion() const { return m_structureVersion; }

private:
    friend class BulkChanges;
    friend class Relationships;

    Location makeRoomFor(Entity entity, Location location, const ComponentInfo& component);
    Location move(Entity entity, Location from, Archetype& destination);
    void closeGap(Location gap);
    std::uint32_t joinScene(Entity scene);
    void leaveScene(std::uint32_t sceneSlot);

    ArchetypeTable m_archetypes;
    EntityTable m_entities;
    Singletons m_singletons;
    Relationships m_relationships{*this};
    /// How many entities each one owns.
    SlotMap<std::uint32_t> m_ownedCounts;
    PendingSnaps m_snaps;
    std::size_t m_entityCount = 0;
    std::uint64_t m_structureVersion = 0;
};

} // namespace tidepool
