#pragma once

#include "core/ir/ir.h"
#include "core/jit/executable.h"

#include <set>

namespace tidepool::jit {

/// Reads from the final IR why a routine was not vectorised. `leftAsCalls` are the functions that the
/// optimiser did not inline everywhere. The module is not changed.
VectorObstacle findVectorObstacle(ir::Module& module, ir::Function& routine, Optimize optimize,
                                  const std::set<ir::FunctionId>& leftAsCalls);

} // namespace tidepool::jit
