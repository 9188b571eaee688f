#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>

namespace tidepool::ecs {

enum class Problem : std::uint8_t {
    StaleEntity,      ///< The handle is null, or its entity was destroyed.
    MissingComponent, ///< Or a missing edge.
    Cycle,            ///< An entity would be its own ancestor through ChildOf.
    TooDeep,          ///< `walkUp` went past its maximum depth.
    TooManyTargets,   ///< A dense relationship needs more archetypes than a world has room for.
    NotCopyable,      ///< A snapshot met a type that it was not told how to copy.
    NotHashable,      ///< A hash met a type that it cannot cover.
    Unavailable,      ///< The world is inside a loop, or was moved from.
    BadSchedule,      ///< A name is unknown or taken, or orderings form a cycle.
    NotSingle,        ///< Not exactly one entity has what a system takes as a Singleton.
};

/// What a world throws, in every kind of build. The message names the entity and the type.
class Error : public std::runtime_error {
public:
    Error(Problem problem, const std::string& message) : std::runtime_error(message), m_problem(problem) {}

    Problem problem() const noexcept { return m_problem; }

private:
    Problem m_problem;
};

} // namespace tidepool::ecs
