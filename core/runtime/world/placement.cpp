#include "core/runtime/world/placement.h"

#include "core/runtime/world/turned_axes.h"

#include <glm/geometric.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/matrix.hpp>

#include <bit>
#include <cmath>

namespace tidepool {
namespace {

glm::mat3 axesOfRotation(glm::vec4 rotation)
{
    return std::bit_cast<glm::mat3>(turnedAxes(rotation.x, rotation.y, rotation.z, rotation.w));
}

/// Keeps the direction of the first axis and the plane of the first two.
glm::vec4 rotationOfAxes(const glm::mat3& axes)
{
    const glm::vec3 x = glm::normalize(axes[0]);
    const glm::vec3 z = glm::normalize(glm::cross(x, axes[1]));
    const glm::quat rotation = glm::quat_cast(glm::mat3(x, glm::cross(z, x), z));
    return {rotation.x, rotation.y, rotation.z, rotation.w};
}

/// For axes that span no volume: replaces those that add no direction. Nothing if none has one.
std::optional<glm::mat3> unflattened(glm::mat3 axes)
{
    const auto hasDirection = [](glm::vec3 axis) { return std::isnormal(glm::dot(axis, axis)); };
    const int first = hasDirection(axes[0]) ? 0 : hasDirection(axes[1]) ? 1 : 2;
    if (!hasDirection(axes[first]))
        return std::nullopt;
    glm::vec3& second = axes[(first + 1) % 3];
    glm::vec3& third = axes[(first + 2) % 3];
    for (const glm::vec3 across : {third, glm::vec3(0, 0, 1), glm::vec3(1, 0, 0)}) {
        if (!hasDirection(glm::cross(axes[first], second)))
            second = glm::cross(across, axes[first]);
    }
    third = glm::cross(axes[first], second);
    return std::isnormal(glm::determinant(axes)) ? std::optional(axes) : std::nullopt;
}

} // namespace

Affine3D Affine3D::of(const prelude::Transform& transform)
{
    const glm::mat3 axes = axesOfRotation(transform.localRotation);
    const glm::vec3 scale = transform.localScale;
    return {{axes[0] * scale.x, axes[1] * scale.y, axes[2] * scale.z}, transform.localPosition};
}

std::optional<Affine3D> Affine3D::inverse() const
{
    if (!std::isnormal(glm::determinant(axes)) || !std::isfinite(origin.x + origin.y + origin.z))
        return std::nullopt;
    const glm::mat3 inverted = glm::inverse(axes);
    return Affine3D{inverted, inverted * (glm::vec3(0) - origin)};
}

std::optional<prelude::Transform> keepingPlace(prelude::Transform child, const Affine3D& oldParent,
                                               const Affine3D& newParent)
{
    const std::optional<Affine3D> undo = newParent.inverse();
    if (!undo)
        return std::nullopt;
    child.localPosition = undo->axes * (oldParent * child.localPosition - newParent.origin);
    if (oldParent.axes == newParent.axes)
        return child;

    // The child's own scale stays out of this, so that its signs and zeros survive.
    glm::mat3 axes = undo->axes * oldParent.axes * axesOfRotation(child.localRotation);
    child.localScale *= glm::vec3(glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2]));
    const float volume = glm::determinant(axes);
    if (volume < 0) {
        axes[0] = glm::vec3(0) - axes[0];
        child.localScale.x = -child.localScale.x;
    }
    if (const std::optional<glm::mat3> solid = std::isnormal(volume) ? axes : unflattened(axes))
        child.localRotation = rotationOfAxes(*solid);
    return child;
}

} // namespace tidepool
