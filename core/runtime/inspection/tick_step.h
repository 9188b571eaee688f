#pragma once

#include "core/runtime/inspection/world_difference.h"

namespace tidepool {

class Game;

/// A part of a tick. Each system is one, in their order, and one more applies what they queued.
struct StepPlace {
    int tick = 0;
    /// Indexes Program::systems; their number stands for the last step.
    std::size_t step = 0;

    auto operator<=>(const StepPlace&) const = default;
};

/// What one step of a tick did.
struct TickStep {
    /// A change that waits for the last step.
    struct Queued {
        /// Null if it is for no entity. One that is to be spawned is not alive yet.
        Entity entity;
        /// As code has it: `Spawn`, `Add`, `Send` and so on.
        std::string verb;
        std::string detail;
        /// Known only for a spawn.
        SourceRange source;
    };

    /// A handler, or an async function that went on after a wait.
    struct Reaction {
        std::string name;
        bool isTask = false;
        SourceRange declaredAt;
        std::size_t runs = 0;
    };

    StepPlace place;
    Excerpt<WorldDifference> differences;
    Excerpt<Queued> queued;
    /// Of the last step, in the order in which each first ran.
    std::vector<Reaction> reactions;
};

/// Takes a game that keeps history to just after a step, going back first if it is past that. What is run
/// again on the way back prints nothing. Gives nothing on a fault, or if the match does not get there.
std::optional<TickStep> runThroughStep(Game& game, StepPlace place);

} // namespace tidepool
