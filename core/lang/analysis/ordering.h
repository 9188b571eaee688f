#pragma once

#include "core/lang/program/routine.h"
#include "core/schedule/order.h"

#include <span>

namespace tidepool::analysis {

/// What the attributes of each routine say, as the schedule takes it. Rules index `routines`.
std::vector<Placement> placementsOf(std::span<const code::Routine* const> routines);

} // namespace tidepool::analysis
