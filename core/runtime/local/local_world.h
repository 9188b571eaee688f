#pragma once

#include "core/runtime/execution/drain.h"
#include "core/runtime/execution/task_runner.h"
#include "core/runtime/world/session_requests.h"

namespace tidepool {

struct Devices;

/// This machine's own world, which lasts as long as the game, and the context of all local code.
class LocalWorld {
public:
    /// `startScene` is loaded whenever no scene is left; nothing if the game starts in a match.
    /// `gui` may be null.
    LocalWorld(CodeHost& host, int seed, std::optional<SceneId> startScene, Canvas& canvas, Gui* gui);

    RunningWorld& world() { return m_world; }
    const RunningWorld& world() const { return m_world; }
    const Worlds& worlds() const { return m_worlds; }
    Context& context() { return m_context; }
    SessionRequests& requests() { return m_requests; }
    Drain& drain() { return m_drain; }
    /// The match that local code reads; null for none.
    void setMatch(RunningWorld* match);
    /// Moves `Frame.dt` and the clock of tasks on to a new frame.
    void beginFrame(float dt);

    /// Applies all that waits, resumes the tasks that are due, and loads the start scene if no scene is
    /// left. Returns false on a fault.
    bool settle();

    /// Drops what code had queued when it failed, so that code can run again.
    void forgetFault();

    bool sampleTakesDevices() const;
    /// Makes `input` what the game's `Sample` gives, if it has one. Returns false on a fault.
    bool sample(const Devices* devices, Value& input);

private:
    CodeHost& m_host;
    std::optional<SceneId> m_startScene;
    RunningWorld m_world;
    SessionRequests m_requests;
    Worlds m_worlds{.local = &m_world, .session = &m_requests};
    Context m_context;
    EventHandlers m_handlers;
    Drain m_drain;
    TaskRunner m_tasks{m_host, m_world, m_context};
    std::optional<BoundRoutine> m_sample;
    Value m_defaultInput;
};

} // namespace tidepool
