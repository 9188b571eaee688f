#pragma once

#include "core/runtime/execution/event_handlers.h"
#include "core/runtime/local/copied_rows.h"

#include <map>
#include <set>

namespace tidepool {

/// The local handlers of one match's events, and the calls of them that wait for the next frame.
///
/// Each call keeps a copy of what it takes of the match, so it outlives the entity and the tick.
/// Only `local` fields are the live ones. Those of a component that has gone last until the calls are made.
class HeardEvents final : public EventListener {
public:
    /// They run with `context`, whose worlds must include the match.
    HeardEvents(CodeHost& host, Context& context);

    bool caresAbout(EventId event) const override;
    bool caresAboutRemovals() const override { return !m_remembered.empty(); }
    void hear(const change::Send& event) override;
    void hearRemoval(const change::Remove& removal) override;
    /// Adds the calls of `Forgotten` for all that the match holds.
    void hearEnd();
    /// Gives the calls since the last time the rows of their queries, as the match now stands.
    void endTick();
    /// Makes the calls that wait, oldest first. Returns false on a fault.
    bool deliver();

private:
    /// For each of a handler's queries; null for one of the local world.
    using QueryCopies = std::vector<std::unique_ptr<CopiedRows>>;

    struct Call {
        BoundRoutine* handler;
        Entity target;
        /// For each parameter; without a type if it is nothing of the match.
        std::vector<Value> values;
        std::shared_ptr<const QueryCopies> queries;
        /// For `Forgotten`: the one component that goes, if the entity stays.
        std::optional<ComponentId> removed;
    };

    Call callOf(BoundRoutine& handler, const change::Send& event) const;
    const std::vector<BoundRoutine*>& handlersOfForgotten() const;
    /// Nothing stands for all of the entity's components.
    void forget(Entity entity, std::optional<ComponentId> removed);
    bool hasSomethingToForget(const Call& call) const;
    Value copyOf(const code::RoutineParameter& parameter, const change::Send& event) const;
    static std::shared_ptr<const QueryCopies> copyQueries(BoundRoutine& handler);
    bool run(Call& call);
    void* pointerFor(const Binding& binding, Call& call, void* usual);

    CodeHost& m_host;
    Context& m_context;
    RunningWorld& m_match;
    std::deque<BoundRoutine> m_handlers;
    /// By EventId.
    std::vector<std::vector<BoundRoutine*>> m_handlersOf;

    /// The components with `local` fields that some handler takes.
    std::set<ComponentId> m_remembered;

    std::vector<Call> m_calls;
    /// Of `Forgotten`, which come after all others.
    std::vector<Call> m_lastCalls;
    /// What has gone of `m_remembered` since calls were last made.
    std::map<std::pair<std::uint64_t, ComponentId>, Value> m_departed;
    std::size_t m_callsOfEndedTicks = 0;
    std::vector<void*> m_pointers;
};

} // namespace tidepool
