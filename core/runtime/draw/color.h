#pragma once

#include "core/base/rgba8.h"

#include <cstdint>

namespace tidepool {

/// Laid out as Tide's `Color`: display values from 0 to 1, with straight alpha.
struct Color {
    float r = 0;
    float g = 0;
    float b = 0;
    float a = 1;

    static constexpr Color white() { return {1, 1, 1, 1}; }
    /// Stands for a colour that was not given.
    static constexpr Color none() { return {0, 0, 0, -1}; }

    Color operator*(const Color& other) const { return {r * other.r, g * other.g, b * other.b, a * other.a}; }
    bool operator==(const Color&) const = default;

    /// Clamps each channel; a NaN becomes 0.
    Rgba8 toBytes() const
    {
        const auto toByte = [](float channel) {
            const float scaled = channel * 255 + 0.5F;
            const float positive = scaled > 0 ? scaled : 0;
            return static_cast<std::uint8_t>(positive < 255 ? positive : 255);
        };
        return {toByte(r), toByte(g), toByte(b), toByte(a)};
    }
};

/// How a drawing combines with what lies under it.
enum class BlendMode : std::int32_t { Alpha, Add, Multiply, Replace };

} // namespace tidepool
