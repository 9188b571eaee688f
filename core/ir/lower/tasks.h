#pragma once

#include "core/ir/lower/lowering.h"

namespace tidepool::ir {

// Both take an async function that has a body, and a place for each of its parameters.

/// Makes a task, and runs it up to its first wait.
void lowerTaskStart(Lowering& lowering, const code::Function& callee, const std::vector<Place>& arguments,
                    SourceRange range);

/// Lowers the callee's body in place, so that a task is one function with one frame.
void lowerAwait(Lowering& lowering, const code::Function& callee, const std::vector<Place>& arguments,
                Place result);

} // namespace tidepool::ir
