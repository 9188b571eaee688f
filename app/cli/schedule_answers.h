#pragma once

#include "core/lang/program/program.h"
#include "core/schedule/plan.h"

#include <string>
#include <utility>

namespace tidepool {

/// `schedule --why`. A name may leave out its namespace and its parameters while only one system
/// fits it. Throws UsageError unless they name two systems.
void printRelation(const Program& program, const Plan& plan, const std::pair<std::string, std::string>& names,
                   bool asJson);

/// `schedule --advice`
void printAdvice(const Program& program, const Plan& plan, bool asJson);

} // namespace tidepool
