#pragma once

#include "core/ir/lower/lowering.h"

#include <span>

namespace tidepool::ir {

/// In a scope of its own.
void lowerBlock(Lowering& lowering, const code::Block& block);
/// In the current scope.
void lowerStatements(Lowering& lowering, std::span<const code::Stmt> statements);

} // namespace tidepool::ir
