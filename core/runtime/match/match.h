#pragma once

#include "core/runtime/execution/task_runner.h"
#include "core/runtime/match/scheduler.h"
#include "core/runtime/match/systems.h"
#include "core/runtime/world/session_requests.h"

namespace tidepool {

/// All that comes into one tick from outside. With the seed and the live edits, these decide a match.
struct TickInput {
    /// What `Sample` gave; without a type if there is none.
    Value input;
    /// Nothing if the match takes none.
    std::optional<Devices> devices;
    std::vector<Command> commands;
};

/// The deterministic world, and the code that advances it a tick at a time.
class Match {
public:
    /// `fallbackScene` is loaded whenever no scene is left; without one, the match is then over.
    Match(CodeHost& host, Scheduler& scheduler, int seed, std::optional<SceneId> fallbackScene);

    RunningWorld& world() { return m_world; }
    const RunningWorld& world() const { return m_world; }
    Drain& drain() { return m_drain; }
    Systems& systems() { return m_systems; }
    /// May be null.
    void setListener(EventListener* listener) { m_handlers.setListener(listener); }

    /// Loads the first scene, and all that its handlers make.
    void start(const SceneLoad& scene);
    void tick(const TickInput& input);

    bool isOver() const { return m_isOver; }
    std::uint64_t hash() const;

private:
    void recordArrivals(const TickInput& input);
    bool applyChanges();
    bool keepAScene();
    void setTick(int tick);

    CodeHost& m_host;
    Scheduler& m_scheduler;
    std::optional<SceneId> m_fallbackScene;
    bool m_isOver = false;

    RunningWorld m_world;
    Worlds m_worlds{.match = &m_world};
    /// For all code but the systems.
    Context m_context{.worlds = &m_worlds, .recording = &m_world.recording()};
    /// Joins and commands, which come before what the systems record.
    Recording m_arrivals;

    PlayerInputs m_inputs;
    Systems m_systems;
    EventHandlers m_handlers;
    Drain m_drain;
    TaskRunner m_tasks{m_host, m_world, m_context};
};

} // namespace tidepool
