#pragma once

#include <array>

namespace tidepool {

// `Number` is a float, or several side by side. Quaternions are (x, y, z, w).

template <class Number>
[[gnu::always_inline]] inline std::array<Number, 3> turned(const std::array<Number, 4>& quaternion,
                                                           const std::array<Number, 3>& axis)
{
    using Vector = std::array<Number, 3>;
    const Number x = quaternion[0];
    const Number y = quaternion[1];
    const Number z = quaternion[2];
    const Number w = quaternion[3];
    const auto cross = [&](const Vector& v) {
        return Vector{y * v[2] - v[1] * z, z * v[0] - v[2] * x, x * v[1] - v[0] * y};
    };
    const Vector half = cross(axis);
    const Vector twist{2.0F * half[0], 2.0F * half[1], 2.0F * half[2]};
    const Vector bend = cross(twist);
    return {axis[0] + w * twist[0] + bend[0], axis[1] + w * twist[1] + bend[1],
            axis[2] + w * twist[2] + bend[2]};
}

template <class Number>
[[gnu::always_inline]] inline std::array<std::array<Number, 3>, 3> turnedAxes(Number x, Number y, Number z,
                                                                              Number w)
{
    const std::array turn{x, y, z, w};
    const Number zero{};
    const Number one = zero + 1.0F;
    return {turned(turn, {one, zero, zero}), turned(turn, {zero, one, zero}),
            turned(turn, {zero, zero, one})};
}

} // namespace tidepool
