#pragma once

#include "core/schedule/plan.h"

#include <string>
#include <string_view>

namespace tidepool {

/// What the detail lines of the report start with.
inline constexpr std::string_view reportIndent = "         ";

/// The plan as people read it: a summary, then each system by stage, with what it touches and why
/// it waits. Every line is ended. `sources` gives meaning to the plan's ranges.
std::string reportSystems(const Plan& plan, std::string_view title, const Sources& sources);

} // namespace tidepool
