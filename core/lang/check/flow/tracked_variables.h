#pragma once

#include "core/lang/check/body.h"
#include "core/lang/check/flow/assignment_state.h"

namespace tidepool::checker {

/// The variables in scope that began with no value, and the rules for reading and writing them.
class TrackedVariables {
public:
    explicit TrackedVariables(Body& body) : m_body(body) {}

    void begin(const code::Variable& variable, AssignmentState& state);
    /// How many slots are in use. `endScope` goes back to such a count.
    std::size_t slotCount() const { return m_slotCount; }
    void endScope(std::size_t slotCount, AssignmentState& state);

    /// Each takes a variable with any fields after it, and ignores all else.
    void read(const code::Expr& place, AssignmentState& state);
    void write(const code::Expr& place, AssignmentState& state);
    bool isAssigned(const code::Variable& variable, const AssignmentState& state) const;

    /// How many loops the code is in. A variable that is assigned once cannot be from a loop inside its
    /// scope.
    int loopDepth = 0;

private:
    struct Tracked {
        Slots slots;
        int loopDepth;
    };
    struct Located {
        const code::Variable* variable;
        Slots slots;
        /// False for a lane or an element: writing one leaves the rest as it was.
        bool isWhole;
    };

    std::optional<Located> locate(const code::Expr& place) const;

    Body& m_body;
    std::unordered_map<const code::Variable*, Tracked> m_tracked;
    std::size_t m_slotCount = 0;
};

} // namespace tidepool::checker
