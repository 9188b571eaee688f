#pragma once

#include "core/ecs/bulk_changes.h"
#include "core/runtime/execution/event_handlers.h"

namespace tidepool {

/// Applies changes in bulk where no handler, listener or debugger could tell that they did not go one by one.
/// Each function says how many it applied, and leaves the rest to the Drain.
class UnheardChanges {
public:
    UnheardChanges(const CodeHost& host, RunningWorld& world, const EventHandlers& handlers)
        : m_host(host), m_world(world), m_handlers(handlers), m_bulk(world.storage())
    {}

    /// Takes the spawns at the front that come from one place in the code.
    std::size_t spawn(std::span<const Change> waiting);
    /// Takes the batch's entities from the front.
    std::size_t apply(const change::Batch& batch);

private:
    /// Their values are read once for each column, and so many stay in the cache.
    static constexpr std::size_t mostSpawnsAtOnce = 256;

    bool isUnheard(const change::Spawn& spawn, SpawnOrigin origin) const;
    bool isUnheard(const change::Batch::Kind& kind) const;

    const CodeHost& m_host;
    RunningWorld& m_world;
    const EventHandlers& m_handlers;
    BulkChanges m_bulk;
    std::vector<Entity> m_entities;
    std::vector<const std::byte*> m_blocks;
};

} // namespace tidepool
