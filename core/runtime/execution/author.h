#pragma once

#include "core/lang/program/program.h"

namespace tidepool {

/// Whoever is changing a world.
struct Author {
    enum class Kind : std::uint8_t {
        Engine,
        Edit,
        Code,         ///< A system or a handler, as it runs.
        Task,         ///< An async function, after a wait.
        QueuedChange, ///< A `Spawn`, `Add` or the like, at its turn.
    };

    Kind kind = Kind::Engine;
    /// The code that runs, started the task or queued the change.
    const code::Routine* routine = nullptr;
    /// For Task.
    const code::Function* task = nullptr;

    // What a ChangeStamp::author holds. It is 0 for the engine.

    static constexpr std::uint32_t stampOfEdits = 1;
    static std::uint32_t stampOf(const code::Routine& routine)
    {
        return static_cast<std::uint32_t>(routine.index) + 2;
    }
    static Author ofStamp(const Program& program, std::uint32_t stamp)
    {
        if (stamp <= stampOfEdits)
            return {stamp == stampOfEdits ? Kind::Edit : Kind::Engine};
        return {Kind::QueuedChange, &program.routines[stamp - 2]};
    }
};

/// Is told whose turn begins, as on a lap timer: what has changed since the last call is the last
/// author's doing. While there is one, systems run one after another.
class AuthorObserver {
public:
    virtual ~AuthorObserver() = default;
    virtual void enter(const Author& author) = 0;
};

} // namespace tidepool
