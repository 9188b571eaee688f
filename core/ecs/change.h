#pragma once

#include "core/ecs/entity.h"
#include "core/ecs/storage/bundle.h"
#include "core/ecs/values/value.h"

#include <optional>
#include <variant>

namespace tidepool {

/// What can wait in a ChangeQueue.
namespace change {

/// Holds the arguments of World::spawn.
struct Spawn {
    Entity entity;
    Entity scene;
    const Bundle* bundle = nullptr;
    const std::byte* packedValues = nullptr;
    /// Null for a root.
    Entity parent;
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

using Action = std::variant<Spawn, Add, Remove, Unlink, Destroy, Unload, Snap, SnapField, SnapSingleton,
                            SetParent, Send>;

} // namespace change

/// Where a change came from.
struct ChangeStamp {
    /// How many handlers led to it, one after another.
    std::uint32_t depth = 0;
    // These two mean whatever the recorder likes, such as a place in the code and the system that ran.
    std::uint32_t origin = 0;
    std::uint32_t author = 0;
};

struct Change {
    change::Action action;
    ChangeStamp stamp;
};

} // namespace tidepool
