#pragma once

#include "core/lang/analysis/facts.h"
#include "core/lang/analysis/variable_use.h"
#include "core/schedule/system_description.h"

namespace tidepool::analysis {

/// What one system touches, down to the fields.
std::vector<Access> accessesOf(const Program& program, const code::Routine& system, const ProgramFacts& facts,
                               VariableUses& uses);

} // namespace tidepool::analysis
