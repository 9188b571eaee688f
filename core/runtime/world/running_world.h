#pragma once

#include "core/ecs/image/world_image.h"
#include "core/ecs/world.h"
#include "core/runtime/world/built_ins.h"
#include "core/runtime/world/hierarchy_order.h"
#include "core/runtime/world/lookup_tables.h"
#include "core/runtime/world/outbox.h"
#include "core/runtime/world/random_seeds.h"
#include "core/runtime/world/tasks.h"

namespace tidepool {

/// Says in a ChangeStamp::origin what spawns: a place in the code, or the engine, which loads the start
/// scene.
enum class SpawnOrigin : std::uint32_t { Engine, EngineLoadsPrefab = 1U << 31 };

constexpr SpawnOrigin originOfSite(std::uint32_t site)
{
    return SpawnOrigin{site + 1};
}

constexpr SpawnOrigin originOfPrefab(PrefabId prefab)
{
    return SpawnOrigin{static_cast<std::uint32_t>(SpawnOrigin::EngineLoadsPrefab) +
                       static_cast<std::uint32_t>(prefab)};
}

/// Null for the engine.
inline const Program::SpawnSite* siteOf(const Program& program, SpawnOrigin origin)
{
    if (origin == SpawnOrigin::Engine || origin >= SpawnOrigin::EngineLoadsPrefab)
        return nullptr;
    return &program.spawnSites[static_cast<std::size_t>(origin) - 1];
}

/// Nothing unless it makes an instance of a prefab.
inline std::optional<PrefabId> prefabOf(const Program& program, SpawnOrigin origin)
{
    if (origin >= SpawnOrigin::EngineLoadsPrefab)
        return PrefabId{static_cast<std::uint32_t>(origin) -
                        static_cast<std::uint32_t>(SpawnOrigin::EngineLoadsPrefab)};
    const Program::SpawnSite* site = siteOf(program, origin);
    return site && site->instance ? std::optional(site->instance->prefab) : std::nullopt;
}

/// What made an entity. No part of a world's state.
struct Provenance {
    SpawnOrigin origin = SpawnOrigin::Engine;
    std::optional<AuthoredEntity> authored;

    bool operator==(const Provenance&) const = default;
};

/// A scene that is yet to be loaded into a world.
struct SceneLoad {
    /// The scene's own is first, unless it is a prefab.
    std::vector<ComponentId> components;
    std::vector<Value> values;
    SpawnOrigin origin = SpawnOrigin::Engine;

    static SceneLoad withDefaults(const Program& program, SceneId scene);
};

/// The match or the local world of a program: its storage, and the changes that wait for it.
///
/// Storage knows components by the program's ids. It holds only its own singletons, so those are
/// reached through this class. Nothing here runs game code.
class RunningWorld {
public:
    RunningWorld(const Program& program, code::WorldKind kind, int seed);

    const Program& program() const { return m_program; }
    const BuiltIns& builtIns() const { return m_builtIns; }
    code::WorldKind kind() const { return m_kind; }
    int seed() const { return m_seed; }
    /// The match's `Time.tick`; always 0 in the local world.
    int tick() const { return m_time ? m_time->tick : 0; }

    World& storage() { return m_storage; }
    const World& storage() const { return m_storage; }
    /// Where handlers and views record.
    Outbox& outbox() { return m_outbox; }

    Tasks& tasks() { return m_tasks; }
    const Tasks& tasks() const { return m_tasks; }

    // Singletons of this world, by the program's ids.

    SingletonId storageId(SingletonId id) const { return m_singletonIds[static_cast<std::size_t>(id)]; }
    ValueView singleton(SingletonId id) const { return m_storage.singletons().get(storageId(id)); }
    std::byte* singletonBytes(SingletonId id) { return m_storage.singletons().bytes(storageId(id)); }
    template <class T>
    T& singletonAs(SingletonId id)
    {
        return *reinterpret_cast<T*>(singletonBytes(id));
    }

    // Changes, at their turn.

    /// Returns false, and gives the handle up, if the scene that would own it is gone.
    bool spawn(const change::Spawn& spawn);
    /// Gives one field of an entity that has just been spawned the value that it is to start with.
    void initializeField(Entity entity, ComponentId component, std::size_t field, const std::byte* value);
    /// Links, if the component is a relationship. Otherwise it gives Done.
    Linking add(Entity entity, ComponentId component, const std::byte* value)
    {
        if (m_program[component].relationship)
            return link(entity, component, value);
        m_storage.add(entity, component, value);
        if (hasRandomFields(component))
            seedRandomFields(entity, component);
        return Linking::Done;
    }
    /// A new parent keeps the child's local Transform.
    Linking link(Entity source, ComponentId relationship, const std::byte* edge);
    /// For an entity that has no dependants left and owns nothing.
    void destroy(Entity entity);
    Linking setParent(Entity child, Entity parent);

    /// If so, it must be given through this class, which seeds them, and not through `storage`.
    bool hasRandomFields(ComponentId component) const
    {
        return !m_randomFields[static_cast<std::size_t>(component)].empty();
    }

    /// Fills a world that has had no entity yet. The image may be of another program's.
    void restore(const WorldImage& image, LocalFields localFields);
    /// Seeds each `Random` that has no state, as one has that a new program brings.
    void seedNewRandomFields();

    // Changes for the queue.

    void queueLoad(const SceneLoad& load);
    void queueEvent(EventId event, ValueView value);

    /// Only for a site that spawns into this world.
    const Bundle& bundleOfSite(std::uint32_t site) const { return *m_siteBundles[site]; }
    /// Known only in a game that keeps them: see GameOptions::keepsProvenance.
    const Provenance& provenanceOf(Entity entity) const { return m_provenances[entity.slot()]; }
    void setProvenance(Entity entity, const Provenance& provenance)
    {
        m_provenances.edit(entity.slot()) = provenance;
    }
    bool isScene(Entity entity) const { return !entity.isNull() && m_storage.sceneOf(entity) == entity; }
    /// For local code, which has one thread.
    HierarchyOrder& hierarchyOrder() { return m_hierarchyOrder; }
    LookupTables& lookupTables() { return m_lookupTables; }
    bool hasScene() const { return m_sceneCount > 0; }
    /// No player if the row has no `Owner`.
    StoredPlayer ownerOf(const Chunk& chunk, std::uint32_t row) const;
    /// Differs after any change to which entities exist, their components or their parents.
    std::uint64_t revision() const { return m_storage.structureVersion() + m_reparentings; }

    /// A line for each thing that is wrong with its storage or its tasks.
    std::vector<std::string> validate() const;

private:
    void seedRandomFields(SingletonId storageId);
    void seedRandomFields(Entity entity, ComponentId component);
    void seedRandomFields(Entity source, ComponentId relationship, Entity target);

    const Program& m_program;
    BuiltIns m_builtIns;
    code::WorldKind m_kind;
    int m_seed;

    World m_storage;
    Outbox m_outbox;
    Tasks m_tasks;
    const prelude::Time* m_time = nullptr;
    std::vector<SingletonId> m_singletonIds;
    std::vector<const Bundle*> m_siteBundles;
    /// For each component.
    std::vector<std::vector<RandomField>> m_randomFields;

    SlotMap<Provenance> m_provenances;
    HierarchyOrder m_hierarchyOrder{m_storage};
    LookupTables m_lookupTables{m_storage, m_program.components.size()};
    std::size_t m_sceneCount = 0;
    std::uint64_t m_reparentings = 0;
};

class SessionRequests;

/// What code can reach. Match code has only the match; local code has the match while there is one.
struct Worlds {
    RunningWorld* match = nullptr;
    RunningWorld* local = nullptr;
    SessionRequests* session = nullptr;

    /// The local world for local code, the match for match code: no code changes the other.
    RunningWorld& own() const { return local ? *local : *match; }
    RunningWorld* operator[](code::WorldKind kind) const
    {
        return kind == code::WorldKind::Match ? match : local;
    }
};

} // namespace tidepool
