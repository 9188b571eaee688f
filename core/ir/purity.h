#pragma once

#include "core/ir/ir.h"

namespace tidepool::ir {

/// Whether it is a part of the ExecutionState that may differ from one row to the next.
bool isChangingState(const Place& place);

/// Whether a block only computes: it writes nothing but its function's variables, has no use for natives or
/// the ExecutionState, and cannot fault. Such code may run twice, early, or for nothing.
bool isPure(Module& module, Block& block);
/// Its callees have none either, so running it for nothing costs little.
bool isPureWithoutLoops(Module& module, Block& block);

} // namespace tidepool::ir
