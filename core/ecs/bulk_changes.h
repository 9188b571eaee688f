#pragma once

#include "core/ecs/change.h"
#include "core/ecs/world.h"

namespace tidepool {

/// Changes many entities of a world at once, column by column. The result is the same, down to the order of
/// rows and free slots, as that of World's functions called for each entity in turn.
class BulkChanges {
public:
    explicit BulkChanges(World& world) : m_world(world) {}

    /// The bundle has no edges, and the scene is none of the new entities.
    void spawn(const change::SpawnRun& run);
    /// Stops before the first entity that has an edge or owns anything, and says how many it went through.
    std::size_t destroyWhileUnrelated(std::span<const Entity> entities);

    void add(std::span<const Entity> entities, ComponentId component, const std::byte* value);
    void remove(std::span<const Entity> entities, ComponentId component);
    /// Applies a batch through its masks. Returns false, having done nothing, if rows have moved since it was
    /// recorded, or if one of its changes would move any.
    bool applyInPlace(const change::Batch& batch);

private:
    std::size_t destroyGroup(std::span<const Entity> entities, bool hasEdges);

    World& m_world;
};

} // namespace tidepool
