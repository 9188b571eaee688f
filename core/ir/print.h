#pragma once

#include "core/ir/ir.h"

#include <string>

namespace tidepool::ir {

/// A function as text, an instruction a line, for tests and for debugging.
///
/// A variable shows as its name or as `%number`, and what an address points to as `*name`. A part
/// of either adds its offset, as in `body+4`.
std::string print(const Module& module, const Function& function);

} // namespace tidepool::ir
