#pragma once

#include "core/ecs/relationships/edge_table.h"

#include <functional>
#include <span>

// Walks along edges. None recurses or changes anything, and each ends in spite of cycles.

namespace tidepool {

class World;

/// An entity that a walk came to, and over how many edges.
struct Reached {
    Entity entity;
    std::int32_t depth = 0;

    bool operator==(const Reached&) const = default;
};

/// All that leads to `root`, depth first and each entity once, without `root` itself.
/// The relationship needs a reverse index.
std::vector<Reached> traverse(const World& world, Entity root, ComponentId relationship);

inline constexpr std::int32_t usualMaxDepth = 100;

enum class WalkEnd : std::uint8_t {
    AtTop,   ///< There was no further edge, or its target is dead.
    Stopped, ///< The visitor returned false.
    TooDeep, ///< There was more to visit after `maxDepth` steps, as in a cycle.
};

/// Visits the target of `entity`, then the target of that, and so on. The relationship must be exclusive.
WalkEnd walkUp(const World& world, Entity entity, ComponentId relationship,
               const std::function<bool(Reached)>& visit, std::int32_t maxDepth = usualMaxDepth);

/// All that leads to `root` through any of these exclusive tables, without `root` itself. Each entity comes
/// once, and after its own sources unless they form a cycle.
std::vector<Entity> dependantsThrough(std::span<const EdgeTable* const> tables, Entity root);

/// For an exclusive table that has no cycle yet.
bool wouldFormCycle(const EdgeTable& edges, Entity source, Entity target);

} // namespace tidepool
