#pragma once

#include "core/runtime/profile/system_cost.h"
#include "core/schedule/critical_path.h"

namespace tidepool {

/// What was measured of a plan's systems, and what follows from it.
struct PlanCosts {
    PlanCosts() = default;
    /// Costs that are of another plan's size count as none.
    PlanCosts(const Plan& plan, const RecentCosts& measured);

    /// Null without a match.
    const SystemCost* of(SystemId system) const;
    bool hasTimes() const { return recent.hasTimes; }

    RecentCosts recent;
    unsigned threads = 1;
    /// From each system's start to its end. Empty without times, as is the path.
    std::vector<std::chrono::nanoseconds> durations;
    CriticalPath criticalPath;
    std::chrono::nanoseconds longestTime{};
};

} // namespace tidepool
