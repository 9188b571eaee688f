#pragma once

#include "core/ecs/change.h"
#include "core/ecs/world.h"

namespace tidepool {

/// Changes many entities of a world at once, column by column. The result is the same, down to the order of
/// rows and free slots, as that of World's functions called for each entity in turn.
class BulkChanges {
public:
    explicit BulkChanges(World& world) : m_world(world) {}

    /// There is a block of packed values for each entity. The bundle has no edges, and `scene` is none of
    /// them.
    void spawn(std::span<const Entity> reserved, const Bundle& bundle,
               std::span<const std::byte* const> blocks, Entity scene);
    /// Stops before the first entity that has an edge or owns anything, and says how many it went through.
    std::size_t destroyWhileUnrelated(std::span<const Entity> entities);

    void add(std::span<const Entity> entities, ComponentId component, const std::byte* value);
    void remove(std::span<const Entity> entities, ComponentId component);
    /// Applies a batch through its masks. Returns false, having done nothing, if rows have moved since it was
    /// recorded, or if one of its changes would move any.
    bool applyInPlace(const change::Batch& batch);

private:
    World& m_world;
};

} // namespace tidepool
