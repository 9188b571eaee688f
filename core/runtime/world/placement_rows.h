#pragma once

#include "core/runtime/world/placement.h"
#include "core/runtime/world/turned_axes.h"

#include <glm/mat4x4.hpp>

#include <array>
#include <bit>

namespace tidepool {

/// An Affine3D as the first three rows of its matrix, a vector register each. It gives the same bits.
struct PlacementRows {
    using Four = float __attribute__((vector_size(16)));
    using Square = std::array<Four, 4>;

    std::array<Four, 3> rows{Four{1, 0, 0, 0}, Four{0, 1, 0, 0}, Four{0, 0, 1, 0}};

    static Square transposed(Four a, Four b, Four c, Four d)
    {
        const Four lowAB = __builtin_shufflevector(a, b, 0, 4, 1, 5);
        const Four lowCD = __builtin_shufflevector(c, d, 0, 4, 1, 5);
        const Four highAB = __builtin_shufflevector(a, b, 2, 6, 3, 7);
        const Four highCD = __builtin_shufflevector(c, d, 2, 6, 3, 7);
        return {__builtin_shufflevector(lowAB, lowCD, 0, 1, 4, 5),
                __builtin_shufflevector(lowAB, lowCD, 2, 3, 6, 7),
                __builtin_shufflevector(highAB, highCD, 0, 1, 4, 5),
                __builtin_shufflevector(highAB, highCD, 2, 3, 6, 7)};
    }

    static PlacementRows of(const Affine3D& placement)
    {
        const auto rowAt = [&](int row) {
            return Four{placement.axes[0][row], placement.axes[1][row], placement.axes[2][row],
                        placement.origin[row]};
        };
        return {{rowAt(0), rowAt(1), rowAt(2)}};
    }

    /// As `Affine3D::of`, with an axis in each lane.
    static PlacementRows of(const prelude::Transform& transform)
    {
        const glm::vec4 turn = transform.localRotation;
        const glm::vec3 scale = transform.localScale;
        PlacementRows placed;
        const auto all = [](float number) { return Four{number, number, number, number}; };
        const std::array axes =
            turned(std::array{all(turn.x), all(turn.y), all(turn.z), all(turn.w)}, placed.rows);
        for (int row = 0; row < 3; ++row) {
            placed.rows[row] = axes[row] * Four{scale.x, scale.y, scale.z, 0};
            placed.rows[row][3] = transform.localPosition[row];
        }
        return placed;
    }

    PlacementRows operator*(const PlacementRows& inner) const
    {
        const auto times = [&](Four row) {
            // Only a negative zero leaves every number that it is added to as it is.
            const Four origin{-0.0F, -0.0F, -0.0F, row[3]};
            return row[0] * inner.rows[0] + row[1] * inner.rows[1] + row[2] * inner.rows[2] + origin;
        };
        return {{times(rows[0]), times(rows[1]), times(rows[2])}};
    }

    glm::mat4 matrix() const
    {
        return std::bit_cast<glm::mat4>(transposed(rows[0], rows[1], rows[2], Four{0, 0, 0, 1}));
    }
};

} // namespace tidepool
