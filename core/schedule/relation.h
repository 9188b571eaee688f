#pragma once

#include "core/schedule/plan.h"
#include "core/schedule/sentence.h"

namespace tidepool {

/// How two different systems of a plan stand to each other.
struct Relation {
    enum class Kind : std::uint8_t {
        Direct,    ///< Something between the two themselves makes the later one wait.
        Chain,     ///< It waits only by way of others.
        Alongside, ///< They may run at the same time.
    };

    Kind kind;
    SystemId earlier;
    SystemId later;
    /// The fewest waits that lead from `earlier` to `later`, both included. Empty for Alongside.
    std::vector<SystemId> chain;
};

/// The two may come in either order.
Relation relate(const Plan& plan, SystemId first, SystemId second);

/// The verdict comes first. For a direct wait there follow the fields that each side really
/// touches and the archetypes that they share; for a chain, the cause of each link; for systems
/// that run alongside, what keeps them apart.
std::vector<Sentence> explain(const Plan& plan, const Relation& relation);

} // namespace tidepool
