#include "editor/schedule/graph/plan_costs.h"

#include <algorithm>
#include <thread>

namespace tidepool {

PlanCosts::PlanCosts(const Plan& plan, const RecentCosts& measured)
    : recent(measured.systems.size() == plan.size() ? measured : RecentCosts()),
      threads(std::max(1U, std::thread::hardware_concurrency()))
{
    if (!hasTimes())
        return;
    for (const SystemId system : plan.ids()) {
        durations.push_back(expectedDuration(plan[system], of(system)->time, threads));
        longestTime = std::max(longestTime, of(system)->time);
    }
    criticalPath = findCriticalPath(plan, durations);
}

const SystemCost* PlanCosts::of(SystemId system) const
{
    return indexOf(system) < recent.systems.size() ? &recent.systems[indexOf(system)] : nullptr;
}

} // namespace tidepool
