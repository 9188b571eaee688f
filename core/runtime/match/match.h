#pragma once

#include "core/runtime/execution/task_runner.h"
#include "core/runtime/match/scheduler.h"
#include "core/runtime/match/systems.h"
#include "core/runtime/world/session_requests.h"
#include "core/runtime/world/world_snapshot.h"

namespace tidepool {

/// All that comes into one tick from outside. With the seed and the live edits, these decide a match.
struct TickInput {
    /// What `Sample` gave; without a type if there is none.
    Value input;
    /// Nothing if the match takes none.
    std::optional<Devices> devices;
    std::vector<Command> commands;
};

/// All that a match needs to go on from between two ticks.
struct MatchSnapshot {
    /// First, since it keeps the types of the rest alive.
    WorldSnapshot world;
    int seed = 0;
    int tick = 0;
    std::size_t editCount = 0;
    bool isOver = false;
    /// Empty for none.
    std::string fallbackScene;
    PlayerInputs::State inputs;
    std::vector<std::uint32_t> handlerRuns;
    std::vector<std::vector<ComponentId>> placed;
};

/// The deterministic world, and the code that advances it a tick at a time.
class Match {
public:
    /// `fallbackScene` is loaded whenever no scene is left; without one, the match is then over.
    Match(CodeHost& host, Scheduler& scheduler, int seed, std::optional<SceneId> fallbackScene);
    /// Goes on from a snapshot, which may be of other code than the host's.
    Match(CodeHost& host, Scheduler& scheduler, const MatchSnapshot& snapshot, LocalFields localFields);

    RunningWorld& world() { return m_world; }
    const RunningWorld& world() const { return m_world; }
    int tickCount() const { return m_world.tick(); }
    CodeHost& host() { return m_host; }
    Systems& systems() { return m_systems; }
    /// May be null.
    void setListener(EventListener* listener) { m_handlers.setListener(listener); }

    /// Loads the first scene, and all that its handlers make.
    void start(const SceneLoad& scene);

    /// Applies an edit of its world, between ticks.
    EditResult apply(const LiveEdit& edit);
    /// Counts the edits since the last tick. Whoever records them keeps it up to date.
    std::size_t& editCount() { return m_editCount; }

    // A tick is begun, may be taken a system at a time, and is finished. After a fault the match is of no
    // more use.

    void beginTick(const TickInput& input);
    /// Some system must be left.
    void runNextSystem();
    void finishTick();
    /// How many systems have run in the tick that is under way; nothing between ticks.
    std::optional<std::size_t> systemsDone() const { return m_systemsDone; }

    /// Between ticks. What is the same as in `earlier`, which may be null, is shared with it.
    MatchSnapshot snapshot(const MatchSnapshot* earlier = nullptr) const;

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
    std::size_t m_editCount = 0;
    std::optional<std::size_t> m_systemsDone;

    RunningWorld m_world;
    Worlds m_worlds{.match = &m_world};
    /// For all code but the systems.
    Context m_context{.worlds = &m_worlds, .outbox = &m_world.outbox()};
    /// Joins and commands, which come before what the systems record.
    Outbox m_arrivals;

    PlayerInputs m_inputs;
    Systems m_systems;
    EventHandlers m_handlers;
    Drain m_drain;
    TaskRunner m_tasks{m_host, m_world, m_context};
};

} // namespace tidepool
