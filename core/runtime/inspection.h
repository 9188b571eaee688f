#pragma once

#include "core/lang/program/code.h"
#include "core/lang/program/prefab.h"

#include <algorithm>
#include <array>
#include <optional>
#include <variant>
#include <vector>

// Copies of a running game's state for panels to show, and the edits they send back.
// All that holds a Value must end before the Program that describes it.

namespace tidepool {

struct EntityRef {
    code::WorldKind world = code::WorldKind::Match;
    Entity entity;

    auto operator<=>(const EntityRef&) const = default;
};

/// Every entity of both worlds.
struct EntityList {
    struct Row {
        Entity entity;
        /// Null for a root.
        Entity parent;
        /// The scene that owns it; null for a scene itself, and for an entity of no scene.
        Entity scene;
        /// Indexes `componentSets` and `relationshipSets`.
        std::uint32_t componentSet = 0;
        /// Nothing unless a prefab made it, and the game keeps provenance.
        std::optional<AuthoredEntity> authored;
        bool isScene = false;

        bool operator==(const Row&) const = default;
    };

    /// Each combination of components that some entity has, sparse ones included; each is sorted.
    std::vector<std::vector<ComponentId>> componentSets;
    /// For each of those, the relationships in which its entities have edges; sorted, and without ChildOf.
    std::vector<std::vector<ComponentId>> relationshipSets;
    // In order of slot.
    std::vector<Row> match;
    std::vector<Row> local;

    const std::vector<Row>& rowsOf(code::WorldKind world) const
    {
        return world == code::WorldKind::Match ? match : local;
    }
    /// Null if it is not alive.
    const Row* find(EntityRef entity) const
    {
        const std::vector<Row>& rows = rowsOf(entity.world);
        const auto row = std::ranges::lower_bound(rows, entity.entity, {}, &Row::entity);
        return row != rows.end() && row->entity == entity.entity ? &*row : nullptr;
    }
};

struct InspectedComponent {
    ComponentId component{};
    Value value;
};

struct InspectedSingleton {
    SingletonId singleton{};
    Value value;
};

struct InspectedEntity {
    EntityRef ref;
    Entity parent;
    Entity scene;
    /// In order of id.
    std::vector<InspectedComponent> components;
    /// Its outgoing edges but for that to its parent: by relationship, and then as they were linked.
    std::vector<InspectedComponent> edges;
    /// The `Spawn` or `Scene.Load` that made it; nowhere for the start scene. Like `authored`, it is
    /// known only if the game keeps provenance.
    SourceRange spawnedAt;
    /// Nothing unless a prefab made it.
    std::optional<AuthoredEntity> authored;
    /// Where its x axis points in the world's plane.
    std::array<float, 2> xAxis{1, 0};
};

/// What made an entity, by names, so that it means the same after the code has changed.
struct Pedigree {
    /// As `namesOfSpawnSites` has it; empty for the engine.
    std::string site;
    /// The prefab that it is part of an instance of, or empty; and the names from that one's root to it.
    std::string prefab;
    std::vector<std::string> path;
};

/// Each step picks a field of a record, or an element of an array or list. Empty is the whole value.
using FieldPath = std::vector<std::size_t>;

namespace edit {

struct SetField {
    EntityRef entity;
    ComponentId component{};
    FieldPath path;
    Value value;
    /// For a relationship: which edge, or null for the first. Only the payload can be set.
    Entity target;
};

struct SetSingletonField {
    SingletonId singleton{};
    FieldPath path;
    Value value;
};

struct AddComponent {
    EntityRef entity;
    ComponentId component{};
    /// Without a type, for the component's defaults.
    Value value;
};

struct RemoveComponent {
    EntityRef entity;
    ComponentId component{};
};

/// Runs `Destroyed` handlers, as the game's own `Destroy` would.
struct Destroy {
    EntityRef entity;
};

/// Runs `Spawned` handlers, as the game's own `Spawn` would.
struct Spawn {
    code::WorldKind world = code::WorldKind::Match;
    /// If there is one, the components are for the root of an instance of it. They may include edges.
    std::optional<PrefabId> prefab;
    std::vector<InspectedComponent> components;
    /// Both may be null. A child joins its parent's scene.
    Entity parent;
    Entity scene;
    /// For one that stands in for another, and is to go by its name. Not for an instance of a prefab.
    Pedigree pedigree;
};

struct SetParent {
    EntityRef entity;
    /// Null makes it a root.
    Entity parent;
    bool worldPositionStays = true;
};

/// Adds an edge, as Relationships::link does. Parents are for SetParent.
struct Link {
    static constexpr std::uint32_t last = 0xFFFFFFFF;

    EntityRef entity;
    ComponentId relationship{};
    /// Its target may have died, if the relationship's edges outlive their targets.
    Value edge;
    /// How many of the entity's edges a new one comes after.
    std::uint32_t place = last;
};

struct Unlink {
    EntityRef entity;
    ComponentId relationship{};
    Entity target;
};

} // namespace edit

/// A change to a running game from outside it. It lands between ticks.
using LiveEdit =
    std::variant<edit::SetField, edit::SetSingletonField, edit::AddComponent, edit::RemoveComponent,
                 edit::Destroy, edit::Spawn, edit::SetParent, edit::Link, edit::Unlink>;

/// False if the edit changed nothing, because what it names is gone, has another type, or is not for
/// anyone to change, as `Time` is and as a scene's own component is.
struct EditResult {
    bool isApplied = false;
    /// For edit::Spawn.
    Entity spawned;

    explicit operator bool() const { return isApplied; }
};

} // namespace tidepool
