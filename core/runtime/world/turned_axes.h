#pragma once

#include <array>

namespace tidepool {

/// The three axes, turned by the quaternion (x, y, z, w). `Number` is a float, or several side by side.
template <class Number>
[[gnu::always_inline]] inline std::array<std::array<Number, 3>, 3> turnedAxes(Number x, Number y, Number z,
                                                                              Number w)
{
    using Vector = std::array<Number, 3>;
    const auto cross = [&](const Vector& v) {
        return Vector{y * v[2] - v[1] * z, z * v[0] - v[2] * x, x * v[1] - v[0] * y};
    };
    const auto turn = [&](const Vector& axis) {
        const Vector half = cross(axis);
        const Vector twist{2.0F * half[0], 2.0F * half[1], 2.0F * half[2]};
        const Vector bend = cross(twist);
        return Vector{axis[0] + w * twist[0] + bend[0], axis[1] + w * twist[1] + bend[1],
                      axis[2] + w * twist[2] + bend[2]};
    };
    const Number zero{};
    const Number one = zero + 1.0F;
    return {turn({one, zero, zero}), turn({zero, one, zero}), turn({zero, zero, one})};
}

} // namespace tidepool
