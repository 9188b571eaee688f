#include "core/lang/check/flow/assignment_state.h"

#include <algorithm>
#include <span>

namespace tidepool::checker {

AssignmentState AssignmentState::unreachable()
{
    AssignmentState state;
    state.m_isReachable = false;
    return state;
}

bool AssignmentState::isAssigned(Slots slots) const
{
    return !m_isReachable ||
           std::ranges::all_of(std::span(m_slots).subspan(slots.first, slots.count), &Slot::always);
}

bool AssignmentState::mayBeAssigned(Slots slots) const
{
    return m_isReachable &&
           std::ranges::any_of(std::span(m_slots).subspan(slots.first, slots.count), &Slot::sometimes);
}

void AssignmentState::assign(Slots slots)
{
    if (m_isReachable)
        std::ranges::fill(std::span(m_slots).subspan(slots.first, slots.count), Slot{true, true});
}

void AssignmentState::assumeAllAssigned()
{
    for (Slot& slot : m_slots)
        slot.always = true;
}

void AssignmentState::join(const AssignmentState& other)
{
    if (!other.m_isReachable)
        return;
    if (!m_isReachable) {
        *this = other;
        return;
    }
    m_slots.resize(std::max(m_slots.size(), other.m_slots.size()));
    for (std::size_t index = 0; index < m_slots.size(); ++index) {
        const Slot theirs = index < other.m_slots.size() ? other.m_slots[index] : Slot{};
        m_slots[index].always &= theirs.always;
        m_slots[index].sometimes |= theirs.sometimes;
    }
}

} // namespace tidepool::checker
