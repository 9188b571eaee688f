#pragma once

#include "core/ir/abi.h"
#include "core/lang/program/routine.h"

#include <vector>

namespace tidepool::ir {

/// All that the chunks of a query can provide. A query that is passed to a function has these,
/// so the function's code serves every caller.
std::vector<Binding> allChunkBindings(const code::RoutineParameter& query);

} // namespace tidepool::ir
