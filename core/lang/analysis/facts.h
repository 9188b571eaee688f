#pragma once

#include "core/lang/program/program.h"

#include <unordered_map>

namespace tidepool::analysis {

/// What the code shows of the entity behind a handle.
struct EntityOrigin {
    enum class Kind : std::uint8_t { Unknown, This, Spawn, QueryRow };

    Kind kind = Kind::Unknown;
    /// For Spawn: indexes Program::spawnSites.
    std::uint32_t site = 0;
    /// For QueryRow.
    const code::Variable* query = nullptr;
};

/// What one body does by itself, apart from what the functions that it calls do. In source order.
struct BodyFacts {
    /// A call, or something that has an effect without being one.
    struct Action {
        /// Null for the latter, which has `effect`.
        const code::Function* callee = nullptr;
        Effect effect{};
        bool isInSortBlock = false;
        SourceRange range;
        bool isInParallelStep = false;

        /// A callee's are complete once `inferEffects` has run.
        bool has(Effect wanted) const { return callee ? callee->effects.has(wanted) : effect == wanted; }
    };

    struct ComponentUse {
        code::ComponentCall::Verb verb;
        ComponentId component;
        code::WorldKind world;
        EntityOrigin entity;
        SourceRange range;

        bool isStructural() const
        {
            return verb == code::ComponentCall::Verb::Add || verb == code::ComponentCall::Verb::Remove;
        }
    };

    std::vector<Action> actions;
    std::vector<ComponentUse> componentUses;
    std::vector<EventId> sends;
    int parallelLoopCount = 0;
    /// Checked code names these by number, and not by their parameter.
    std::vector<SingletonId> snappedSingletons;
};

/// The facts of every body, gathered in one walk for all the passes that follow calls.
class ProgramFacts {
public:
    explicit ProgramFacts(const Program& program);

    const BodyFacts& of(const code::Body& body) const { return m_bodies.at(&body); }

    /// Of what is written between its braces, which for an async handler is its task.
    const BodyFacts& ofCode(const code::Routine& routine) const
    {
        return of(routine.task ? routine.task->body : routine.body);
    }

    /// A use in a routine's own body, or in a function that it reaches.
    struct ReachedUse {
        const BodyFacts::ComponentUse* use;
        /// Where the routine's own body leads to it.
        SourceRange entry;
    };
    /// The routine's own come first, and each function is visited once.
    std::vector<ReachedUse> componentUsesReachedBy(const code::Routine& routine) const;

private:
    std::unordered_map<const code::Body*, BodyFacts> m_bodies;
};

/// Whether it is an `extern system`.
bool isInC(const Program& program, const code::Routine& system);

} // namespace tidepool::analysis
