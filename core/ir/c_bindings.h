#pragma once

#include "core/ir/abi.h"
#include "core/lang/program/routine.h"

#include <vector>

namespace tidepool::ir {

/// What an extern system is given, in the order of its parameters: each singleton, and every column
/// of each component. The entities come last, if it runs for any.
std::vector<Binding> bindingsOfExternSystem(const code::Routine& system);

} // namespace tidepool::ir
