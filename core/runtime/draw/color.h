#pragma once

#include "core/base/rgba8.h"

#include <bit>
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
        using Floats [[gnu::vector_size(16)]] = float;
        using Integers [[gnu::vector_size(16)]] = std::int32_t;
        using Bytes [[gnu::vector_size(4)]] = std::uint8_t;
        constexpr Floats least{};
        constexpr Floats most{255, 255, 255, 255};
        const Floats scaled = Floats{r, g, b, a} * most + 0.5F;
        const Floats positive = scaled > least ? scaled : least;
        const Integers whole = __builtin_convertvector(positive < most ? positive : most, Integers);
        return std::bit_cast<Rgba8>(__builtin_convertvector(whole, Bytes));
    }
};

/// How a drawing combines with what lies under it.
enum class BlendMode : std::int32_t { Alpha, Add, Multiply, Replace };

} // namespace tidepool
