#pragma once

#include "core/runtime/execution/unheard_changes.h"
#include "core/runtime/execution/world_limits.h"
#include "core/runtime/world/prefab_spawner.h"

namespace tidepool {

/// Applies queued changes to one world, each at its turn, and runs the handlers that they set off.
class Drain {
public:
    Drain(CodeHost& host, RunningWorld& world, EventHandlers& handlers)
        : m_host(host),
          m_world(world),
          m_handlers(handlers),
          m_prefabs(world, world.program().prefabs),
          m_unheard(host, world, handlers),
          m_limits(host, world)
    {}

    // These return false on a fault, and leave the rest unapplied.

    /// Applies what waits first in an outbox, for as long as that moves no row and runs no code.
    bool runWhileRowsStay(Outbox& outbox);
    /// Empties one outbox, whose batches are listed. What handlers record meanwhile waits in the world's own.
    bool run(Outbox& outbox);
    /// Goes on until nothing waits in the world's own.
    bool finish() { return run(m_world.outbox()); }
    /// The same as the last thing in a tick or a frame, after which the world must be within its limits.
    bool finishStep() { return finish() && m_limits.checkEverything(); }

private:
    bool apply(const Change& change);
    bool apply(const change::Batch& batch, std::uint32_t depth);
    void attributeChange();
    bool spawn(const change::Spawn& spawn, ChangeStamp stamp);
    bool spawnInstance(PrefabId prefab, const change::Spawn& root, ChangeStamp stamp);
    bool notify(EventId event, Entity target, std::uint32_t depth);
    bool destroy(Entity entity, std::uint32_t depth);
    bool destroyWithDependants(Entity entity, std::uint32_t depth);
    bool destroyAlone(Entity entity, std::uint32_t depth);
    void add(const change::Add& given);
    void remove(const change::Remove& removal);
    void unlink(const change::Unlink& edge);
    void setParent(const change::SetParent& link);
    void reportRefusedEdges(const change::Spawn& spawn);
    void reportRefusal(ComponentId relationship, Linking outcome);
    void log(std::string text);

    CodeHost& m_host;
    RunningWorld& m_world;
    EventHandlers& m_handlers;
    PrefabSpawner m_prefabs;
    UnheardChanges m_unheard;
    WorldLimits m_limits;
    /// Of the change that is being applied.
    std::uint32_t m_author = 0;
    /// Once a tick is enough, as every later edge meets that limit too.
    std::optional<int> m_tickToldOfLimit;
};

} // namespace tidepool
