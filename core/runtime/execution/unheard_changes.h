#pragma once

#include "core/ecs/bulk_changes.h"
#include "core/ecs/change_queue.h"
#include "core/runtime/execution/event_handlers.h"

namespace tidepool {

/// Applies changes in bulk where no handler, listener or debugger could tell that they did not go one by one.
/// Each function says how many it applied, and leaves the rest to the Drain.
class UnheardChanges {
public:
    UnheardChanges(const CodeHost& host, RunningWorld& world, const EventHandlers& handlers)
        : m_host(host), m_world(world), m_handlers(handlers), m_bulk(world.storage())
    {}

    /// Takes spawns from the front of a queue that is not empty.
    std::size_t spawn(ChangeQueue& changes);
    /// The whole batch or nothing, without moving a row. Its entities need not be listed.
    bool applyInPlace(const change::Batch& batch);
    /// Takes the batch's entities from the front.
    std::size_t apply(const change::Batch& batch);

private:
    /// The world's limits are checked after so many.
    static constexpr std::size_t mostSpawnsAtOnce = 256;

    bool isUnheard(const change::SpawnRun& run, SpawnOrigin origin) const;
    bool isUnheard(const change::Batch& batch) const;
    bool isUnheard(const change::Batch::Kind& kind) const;

    const CodeHost& m_host;
    RunningWorld& m_world;
    const EventHandlers& m_handlers;
    BulkChanges m_bulk;
};

} // namespace tidepool
