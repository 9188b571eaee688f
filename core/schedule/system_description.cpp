#include "core/schedule/system_description.h"

#include <algorithm>

namespace tidepool {

std::optional<SplitObstacle> SystemDescription::splitObstacle() const
{
    using enum SplitObstacle::Kind;
    if (!isPerEntity)
        return std::nullopt;

    for (const Access& access : accesses) {
        if (access.isWrite() && access.resource.kind == Resource::Kind::Singleton)
            return SplitObstacle{WritesSingleton, access.resource.name, access.range};
        if (access.isWrite() && access.reachesAnyEntity())
            return SplitObstacle{WritesThroughWorld, access.resource.phrase(), access.range};
    }
    for (const Access& access : accesses) {
        const auto writesIt = [&](const Access& other) {
            return other.isWrite() && other.resource == access.resource;
        };
        if (access.reachesAnyEntity() && std::ranges::any_of(accesses, writesIt))
            return SplitObstacle{ReadsOwnWrites, access.resource.phrase(), access.range};
    }
    if (startsTasksAt)
        return SplitObstacle{StartsTasks, {}, *startsTasksAt};
    return std::nullopt;
}

} // namespace tidepool
