#pragma once

#include "core/ecs/world.h"

#include <optional>
#include <vector>

namespace tidepool {

/// Numbers the entities of one world from 0, depth first, with children in the order they were attached.
/// Roots go by slot, and those that a scene owns follow that scene's own tree.
///
/// The numbers are worked out again by the first question after a change of structure, so only one
/// thread may ask.
class HierarchyOrder {
public:
    explicit HierarchyOrder(const World& world) : m_world(world) {}

    /// Nothing if it is not alive.
    std::optional<std::uint32_t> of(Entity entity);

private:
    std::vector<Entity> sortedRoots() const;
    void renumber();

    const World& m_world;
    std::optional<std::uint64_t> m_versionSeen;
    /// By slot.
    std::vector<std::uint32_t> m_numbers;
};

} // namespace tidepool
