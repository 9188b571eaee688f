#include "core/schedule/critical_path.h"

#include "core/schedule/executor.h"

#include <algorithm>

namespace tidepool {

bool CriticalPath::contains(SystemId system) const
{
    return std::ranges::binary_search(systems, system);
}

bool CriticalPath::contains(WaitBetween wait) const
{
    const auto later = std::ranges::lower_bound(systems, wait.later);
    return later != systems.begin() && later != systems.end() && *later == wait.later &&
           *(later - 1) == wait.earlier;
}

CriticalPath findCriticalPath(const Plan& plan, std::span<const std::chrono::nanoseconds> times,
                              std::span<const WaitBetween> ignored)
{
    struct Finish {
        std::chrono::nanoseconds time{};
        std::optional<SystemId> heldUpBy;
    };
    std::vector<Finish> finishes(plan.size());
    CriticalPath path;
    std::optional<SystemId> last;
    // Of two that finish together the later one counts, so that no implied wait is on the path.
    for (const SystemId system : plan.ids()) {
        Finish& finish = finishes[indexOf(system)];
        for (const Wait& wait : plan.waits(system)) {
            const std::chrono::nanoseconds start = finishes[indexOf(wait.on)].time;
            if (start >= finish.time && !std::ranges::binary_search(ignored, WaitBetween{wait.on, system}))
                finish = {start, wait.on};
        }
        if (indexOf(system) < times.size())
            finish.time += times[indexOf(system)];
        if (finish.time >= path.length) {
            path.length = finish.time;
            last = system;
        }
    }
    for (; last; last = finishes[indexOf(*last)].heldUpBy)
        path.systems.push_back(*last);
    std::ranges::reverse(path.systems);
    return path;
}

std::chrono::nanoseconds expectedDuration(const SystemDescription& system, std::chrono::nanoseconds work,
                                          unsigned threads)
{
    if (!system.canSplit())
        return work;
    return work / std::clamp<std::int64_t>(work / Threading{}.smallSlice, 1, std::max(threads, 1U));
}

} // namespace tidepool
