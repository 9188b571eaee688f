#include "core/lang/analysis/advice/finders.h"

#include <fmt/core.h>

#include <algorithm>

namespace tidepool::analysis {

void findSingleThreaded(const AdviceSubject& subject, std::vector<Finding>& findings)
{
    for (const SystemId id : subject.plan.ids()) {
        const SystemDescription& system = subject.plan[id];
        const std::optional<SplitObstacle> obstacle = system.splitObstacle();
        if (!obstacle || !subject.isOwn(system.declaredAt))
            continue;
        SystemDescription freed = system;
        std::erase_if(freed.accesses, [&](const Access& access) {
            return access.reachesAnyEntity() &&
                   std::ranges::any_of(system.accesses, [&](const Access& other) {
                       return other.isWrite() && other.resource == access.resource;
                   });
        });
        if (!freed.canSplit())
            continue;

        const bool sets = obstacle->kind == SplitObstacle::Kind::WritesThroughWorld;
        const std::string& type = obstacle->subject;
        findings.push_back({{
            .kind = Advice::Kind::OneThread,
            .system = id,
            .range = obstacle->range,
            .title = sets ? fmt::format("Send an event in place of Set<{}> in {}", type, system.name)
                          : fmt::format("Read the previous {} in {}", type, system.name),
            .explanation =
                sets ? fmt::format("Setting any entity's {} keeps {} on one thread. A handler could make the "
                                   "change, if it can wait for the end of the tick.",
                                   type, system.name)
                     : fmt::format("Reading any entity's {0}, which it also writes, keeps {1} on one thread. "
                                   "'previous {0}' and GetPrevious give the values that the tick began with.",
                                   type, system.name),
            .revision = {{{id, freed}}},
        }});
    }
}

} // namespace tidepool::analysis
