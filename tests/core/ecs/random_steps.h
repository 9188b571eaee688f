#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <span>

namespace tidepool {

/// Random numbers from which a test picks an operation and its arguments.
using RandomStep = std::array<std::uint8_t, 4>;

/// Tries many lists of steps from a fixed seed, unless RC_PARAMS sets another. `failureOf` gives null
/// when all is well; otherwise the shortest list that still fails is printed.
bool holdsForRandomSteps(const std::function<const char*(std::span<const RandomStep>)>& failureOf);

} // namespace tidepool
