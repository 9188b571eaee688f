#pragma once

#include "core/lang/program/program.h"
#include "tests/cases/runner/directives.h"

namespace tidepool {

/// Makes each run that the directives ask for on one thread, on two and unoptimised.
/// Returns the first difference from what they expect, or nothing.
std::string checkRuns(const std::shared_ptr<const Program>& program, const Directives& directives);

} // namespace tidepool
