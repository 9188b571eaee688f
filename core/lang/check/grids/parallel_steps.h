#pragma once

#include "core/lang/check/body.h"

#include <array>

namespace tidepool::checker {

/// What one step of a `parallel` loop has to itself.
struct StepShare {
    /// A chain of fields.
    const code::Expr& container;
    const code::Variable& position;
    /// How many cells along each axis, from `position` on.
    std::array<std::int32_t, 3> block;
};

/// Reports the jumps, loops and writes that a step may not make; its effects are left to the analysis.
/// Gives each mention of the container through which the step writes to its own share.
std::vector<code::Expr*> checkParallelStep(Context& context, const code::Block& step, const StepShare& share);

} // namespace tidepool::checker
