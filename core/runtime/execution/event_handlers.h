#pragma once

#include "core/runtime/execution/bound_routine.h"

namespace tidepool {

class PlayerInputs;

/// Learns of each event of a world, once that world's own handlers have run.
class EventListener {
public:
    virtual ~EventListener() = default;
    // It is told of nothing else. The answers never change.
    virtual bool caresAbout(EventId event) const = 0;
    virtual bool caresAboutRemovals() const = 0;

    /// The target, if there is one, is still alive. `Spawned` and `Destroyed` have no value.
    virtual void hear(const change::Send& event) = 0;
    /// Just before it is applied.
    virtual void hearRemoval(const change::Remove& removal) = 0;
};

/// The event and command handlers of one world, which run one at a time.
class EventHandlers {
public:
    /// An event this many handlers deep ends the game.
    static constexpr std::uint32_t cascadeLimit = 100'000;

    /// They run with `context`, whose worlds must be set. Only the match has `inputs`.
    EventHandlers(CodeHost& host, RunningWorld& world, Context& context, const PlayerInputs* inputs);

    /// May be null.
    void setListener(EventListener* listener);
    /// If not, `dispatch` does nothing.
    bool isAwaited(EventId event) const { return m_audiences[static_cast<std::size_t>(event)].isAnyone; }
    /// Runs the handlers that match the target, in order. Returns false on a fault.
    bool dispatch(const change::Send& event, std::uint32_t depth);
    bool areRemovalsHeard() const { return m_areRemovalsHeard; }
    /// No handler hears of it, but the listener does.
    void announceRemoval(const change::Remove& removal)
    {
        if (m_areRemovalsHeard)
            m_listener->hearRemoval(removal);
    }

    /// How often each handler has run in the world's present tick, which decides its next rolls.
    std::vector<std::uint32_t> runCounts() const;
    void setRunCounts(std::span<const std::uint32_t> counts);

private:
    struct Handler {
        Handler(const CodeHost& host, const code::Routine& routine, const Worlds& worlds)
            : bound(host, routine, worlds)
        {}

        BoundRoutine bound;
        int tickOfLastRun = 0;
        std::uint32_t runsInThatTick = 0;
    };

    struct Audience {
        std::vector<Handler*> handlers;
        bool hasListener = false;
        bool isAnyone = false;
    };

    bool run(Handler& handler, const change::Send& event);
    void bindPlayer(BoundRoutine& bound, Location target) const;
    void failCascade(const code::Routine& handler, std::uint32_t depth);

    CodeHost& m_host;
    RunningWorld& m_world;
    Context& m_context;
    const PlayerInputs* m_inputs;
    EventListener* m_listener = nullptr;
    bool m_areRemovalsHeard = false;
    std::deque<Handler> m_handlers;
    /// By EventId.
    std::vector<Audience> m_audiences;
};

} // namespace tidepool
