#pragma once

#include "core/ecs/entity.h"
#include "core/ecs/storage/bundle.h"
#include "core/ecs/storage/column.h"
#include "core/ecs/values/value.h"

#include <bit>
#include <optional>
#include <span>
#include <variant>

namespace tidepool {

class Chunk;

/// What can wait in a ChangeQueue.
namespace change {

/// Holds the arguments of World::spawn.
struct Spawn {
    Entity entity;
    Entity scene;
    const Bundle* bundle = nullptr;
    const std::byte* packedValues = nullptr;
};

/// Spawns in a row that differ only in their entities and values. Each entity lies just before its values.
struct SpawnRun {
    Entity scene;
    const Bundle* bundle = nullptr;
    SpacedValues packedValues;

    std::size_t size() const { return packedValues.count; }
    Entity entity(std::size_t index) const
    {
        return ValueView{nullptr, packedValues[index] - sizeof(Entity)}.as<Entity>();
    }
    Spawn operator[](std::size_t index) const { return {entity(index), scene, bundle, packedValues[index]}; }
};

struct Add {
    Entity entity;
    ComponentId component{};
    ValueView value;
};

struct Remove {
    Entity entity;
    ComponentId component{};
};

/// Removes one edge, where Remove takes them all.
struct Unlink {
    Entity source;
    ComponentId relationship{};
    Entity target;
};

struct Destroy {
    Entity entity;
};

/// Destroys it only if it is a scene when its turn comes.
struct Unload {
    Entity scene;
};

struct Snap {
    Entity entity;
};

struct SnapField {
    Entity entity;
    ComponentId component{};
    std::uint32_t field = 0;
};

struct SnapSingleton {
    SingletonId singleton{};
    /// Nothing stands for all.
    std::optional<std::uint32_t> field;
};

struct SetParent {
    Entity child;
    Entity parent;
    bool worldPositionStays = true;
};

/// An event or a command.
struct Send {
    EventId event{};
    /// False when it is sent to the world.
    bool hasTarget = false;
    Entity target;
    ValueView value;
    /// For a command: the PlayerID that sent it.
    std::int32_t sender = 0;
};

/// The changes that a loop over rows made to those rows' own entities, in a few bytes each.
/// It stands for each entity's changes in turn, in the order of `kinds`.
struct Batch {
    /// Its entity is left null. A value is plain, and holds no temporary handle.
    using Kind = std::variant<Add, Remove, Destroy>;
    /// Bit N is set for an entity that gets `kinds[N]`.
    using Flags = std::uint8_t;
    static constexpr std::size_t mostKinds = 8;

    /// The changes by row, which holds for as long as the archetype's rows keep their order.
    struct Masks {
        const Chunk* chunk = nullptr;
        /// As Archetype::rowOrder was.
        std::uint64_t rowOrder = 0;
        std::uint32_t firstWord = 0;
        std::uint32_t wordCount = 0;
        /// So many words of a row mask for each kind in turn.
        const std::uint64_t* words = nullptr;

        std::span<const std::uint64_t> ofKind(std::size_t kind) const
        {
            return {words + kind * wordCount, wordCount};
        }
    };

    std::span<const Kind> kinds;
    const Masks* masks = nullptr;
    /// The same changes by entity. Empty until ChangeQueue::listFlagged.
    std::span<const Entity> entities;
    /// One for each entity.
    const Flags* flags = nullptr;

    /// Calls `visit` with each Add, Remove or Destroy of one entity, until it returns false.
    template <class Visit>
    bool visitChangesOf(std::size_t index, const Visit& visit) const
    {
        const auto visitKind = [&](auto change) {
            change.entity = entities[index];
            return visit(change);
        };
        for (unsigned rest = flags[index]; rest != 0; rest &= rest - 1) {
            if (!std::visit(visitKind, kinds[std::countr_zero(rest)]))
                return false;
        }
        return true;
    }
};

using Action = std::variant<Spawn, Add, Remove, Unlink, Destroy, Unload, Snap, SnapField, SnapSingleton,
                            SetParent, Send, Batch>;

} // namespace change

/// Where a change came from.
struct ChangeStamp {
    /// How many handlers led to it, one after another.
    std::uint32_t depth = 0;
    // These two mean whatever the recorder likes, such as a place in the code and the system that ran.
    std::uint32_t origin = 0;
    std::uint32_t author = 0;

    bool operator==(const ChangeStamp&) const = default;
};

struct Change {
    change::Action action;
    ChangeStamp stamp;
};

} // namespace tidepool
