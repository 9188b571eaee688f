#pragma once

#include <glm/mat3x3.hpp>
#include <glm/mat4x4.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include <optional>

namespace tidepool {

namespace prelude {

/// Laid out as the Tide component.
struct Transform {
    glm::vec3 localPosition{0};
    glm::vec4 localRotation{0, 0, 0, 1};
    glm::vec3 localScale{1};
};

} // namespace prelude

/// Where one space lies in another: a float4x4 without its last row.
struct Affine3D {
    glm::mat3 axes{1};
    glm::vec3 origin{0};

    /// Scales, then turns, then moves, as `float4x4.TRS` does.
    static Affine3D of(const prelude::Transform& transform);

    glm::vec3 operator*(glm::vec3 point) const { return axes * point + origin; }
    Affine3D operator*(const Affine3D& inner) const { return {axes * inner.axes, *this * inner.origin}; }
    glm::mat4 matrix() const
    {
        return {glm::vec4(axes[0], 0), glm::vec4(axes[1], 0), glm::vec4(axes[2], 0), glm::vec4(origin, 1)};
    }
    /// Nothing if it flattens space, or is not finite.
    std::optional<Affine3D> inverse() const;
};

/// The values that place a child under `newParent` as `child` did under `oldParent`, apart from any
/// shear. Nothing if the new parent has no inverse.
std::optional<prelude::Transform> keepingPlace(prelude::Transform child, const Affine3D& oldParent,
                                               const Affine3D& newParent);

} // namespace tidepool
