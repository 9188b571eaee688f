#pragma once

#include <cstdint>

namespace tidepool {

/// A byte for each channel, red first in memory, as OpenGL and Dear ImGui have it.
struct Rgba8 {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    std::uint8_t a = 0;

    bool operator==(const Rgba8&) const = default;
};

} // namespace tidepool
