#pragma once

#include "core/ir/lower/lowering.h"

namespace tidepool::ir {

// Each takes a node and the expression that holds it, and says where the result is.

Place lowerCall(Lowering& lowering, const code::Call& call, const code::Expr& expression);
Place lowerSpawn(Lowering& lowering, const code::Spawn& spawn, const code::Expr& expression);
Place lowerComponentCall(Lowering& lowering, const code::ComponentCall& call, const code::Expr& expression);
Place lowerSend(Lowering& lowering, const code::Send& send, const code::Expr& expression);

/// Scrambles a long, so that close inputs give unrelated outputs.
Place scramble(Builder& build, Place value);

} // namespace tidepool::ir
