#pragma once

#include "core/runtime/world/instance_edges.h"
#include "core/runtime/world/running_world.h"

#include <functional>
#include <map>

namespace tidepool {

/// Makes instances of prefabs in one world, straight from their blocks, in time proportional to the
/// entities made and the values set.
class PrefabSpawner {
public:
    /// One entity of an instance.
    struct Made {
        Entity entity;
        /// The outermost block that makes it.
        PrefabBlockId block{};
    };

    /// Makes one edge, or tells the user why not.
    using Linker = std::function<void(Entity source, ComponentId relationship, const std::byte* edge)>;

    PrefabSpawner(RunningWorld& world, const Prefabs& prefabs) : m_world(world), m_prefabs(prefabs) {}

    /// `root` has the root's handle and scene, and the components that the code gave it. Returns the
    /// entities in the prefab's order, or none if the scene that would own them is gone. Edges are linked
    /// once all entities exist: the prefab's, and then those that the code gave.
    std::vector<Made> spawn(const PrefabUse& use, const change::Spawn& root, const Linker& link);

private:
    /// What entities with one set of components are spawned from.
    struct Blank {
        const Bundle* bundle = nullptr;
        /// These own what `packed` only borrows.
        std::vector<Value> defaults;
        std::vector<std::byte> packed;
    };

    const Blank& blankOf(const std::vector<ComponentId>& components);
    bool make(Entity entity, const std::vector<ComponentId>& components, Entity scene);
    /// `made` starts at the root of this prefab's instance, which exists already.
    void build(PrefabId prefab, std::span<Made> made, Entity scene, InstanceEdges& edges);
    void setFields(const PrefabBlock& block, std::span<const Made> made);
    void applyOverrides(const PrefabUse& use, const change::Spawn& root);

    RunningWorld& m_world;
    const Prefabs& m_prefabs;
    std::map<std::vector<ComponentId>, Blank> m_blanks;
};

} // namespace tidepool
