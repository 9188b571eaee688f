#pragma once

#include "core/schedule/plan.h"

#include <map>

namespace tidepool {

/// A change that one might make to a game, as its plan would see it. It keeps the order of the
/// systems, and adds no wait.
struct Revision {
    /// Those that would differ.
    std::map<SystemId, SystemDescription> systems;
    /// Empty unless they would differ.
    std::vector<ArchetypeDescription> archetypes;

    /// The plan as it would be. This takes as long as planning does.
    Plan appliedTo(const Plan& plan) const;
    /// The waits that would go, implied ones included, sorted.
    std::vector<WaitBetween> waitsRemovedFrom(const Plan& plan) const;
};

} // namespace tidepool
