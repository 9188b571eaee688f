#pragma once

#include "core/lang/program/program.h"
#include "core/schedule/plan.h"

#include <span>

namespace tidepool {

/// The plan of a tick. SystemId n is Program::systems[n].
///
/// `placed` lists the components of match entities that no code spawned, such as those of a scene
/// file or a live edit, in any order. The plan also holds for all that the code can turn them into.
Plan planSystems(const Program& program, std::span<const std::vector<ComponentId>> placed = {});

/// What `tidepool schedule` prints: the systems, then the views and the handlers.
std::string reportSchedule(const Program& program, const Plan& plan, std::string_view title);

} // namespace tidepool
