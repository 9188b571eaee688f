#pragma once

#include "core/runtime/world/running_world.h"

namespace tidepool {

class Executable;

// Sizes in bytes, reckoned from what a world holds and not from what the allocator says, so that they are the
// same in every run.

/// What each entity takes beyond its components.
inline constexpr std::size_t bytesPerBareEntity = 20;

/// Of an entity that had every component.
std::size_t widestRowOf(const Program& program);
/// Of the entities of one instance, without its root.
std::size_t descendantBytesOf(const Program& program, PrefabId prefab);
/// Quick.
std::size_t edgeBytesOf(const World& world);
/// Goes through the archetypes.
std::size_t rowBytesOf(const World& world);

/// Rows, edges, and the text and containers that they, singletons and tasks hold.
struct WorldSize {
    /// A component, a relationship, a singleton, or the tasks of one function.
    struct Holder {
        std::string_view name;
        SourceRange declaredAt;
        std::size_t bytes = 0;
    };

    /// Goes through everything.
    WorldSize(const RunningWorld& world, const Executable& code);

    std::size_t bytes = 0;
    /// The part of those that is text and containers.
    std::size_t heapBytes = 0;
    Holder largest;
};

} // namespace tidepool
