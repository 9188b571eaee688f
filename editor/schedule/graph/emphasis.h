#pragma once

#include <cstdint>

namespace tidepool {

/// How much a card or an arrow stands out.
enum class Emphasis : std::uint8_t { Faded, Plain, Related, Selected };

/// Below this scale small print cannot be read, so only names are drawn, and larger.
constexpr double leastScaleForDetail = 0.55;
/// Below this, no text is.
constexpr double leastScaleForNames = 0.14;

} // namespace tidepool
