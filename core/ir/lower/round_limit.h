#pragma once

#include "core/lang/program/code.h"

namespace tidepool::ir {

struct RoundLimit {
    const code::Variable* counter;
    /// It holds only if the loop's body leaves the counter alone.
    std::int64_t rounds;
};

/// Recognises `for (var i = 2; i < 9; i++)`, with any constants, from the loop and the statement before it.
std::optional<RoundLimit> findRoundLimit(const code::Loop& loop, const code::Stmt* previous);

} // namespace tidepool::ir
