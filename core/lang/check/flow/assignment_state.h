#pragma once

#include <cstddef>
#include <vector>

namespace tidepool::checker {

/// A run of the slots that flow analysis tracks. A variable has one for each field of its structs,
/// since a struct may be filled field by field.
struct Slots {
    std::size_t first = 0;
    std::size_t count = 0;
};

/// What is known at one point of the code, over all the paths that lead to it.
class AssignmentState {
public:
    static AssignmentState unreachable();

    bool isReachable() const { return m_isReachable; }
    /// On every path. True where there is none.
    bool isAssigned(Slots slots) const;
    /// Any of them, on some path.
    bool mayBeAssigned(Slots slots) const;

    void assign(Slots slots);
    /// After a mistake, whose effects are unknown.
    void assumeAllAssigned();
    /// New slots start unassigned.
    void resize(std::size_t count) { m_slots.resize(count); }
    /// Adds the paths that lead to `other`.
    void join(const AssignmentState& other);

private:
    struct Slot {
        bool always = false;
        bool sometimes = false;
    };

    bool m_isReachable = true;
    std::vector<Slot> m_slots;
};

} // namespace tidepool::checker
