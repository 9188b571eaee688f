#include "editor/viewport/tools/motion_writing.h"

#include "core/authoring/refusal.h"
#include "core/authoring/scenes/value_edits.h"
#include "editor/project/scene/places.h"

#include <glm/gtc/quaternion.hpp>

#include <cmath>

namespace tidepool {
namespace {

/// Its angle about z, to a hundredth of a degree. Nothing if it also turns about another axis.
std::optional<double> flatDegreesOf(const glm::dquat& rotation)
{
    if (rotation.x != 0 || rotation.y != 0)
        return std::nullopt;
    const double degrees =
        std::round(std::remainder(glm::degrees(2 * std::atan2(rotation.z, rotation.w)), 360) * 100) / 100;
    // Adding zero leaves no minus sign on a zero.
    return degrees == -180 ? 180 : degrees + 0.0;
}

glm::dquat rotationOf(const prelude::Transform& transform)
{
    const glm::dvec4 parts = transform.localRotation;
    return {parts.w, parts.x, parts.y, parts.z};
}

void writeTurn(authoring::SceneWriter& writer, const authoring::Node& node, prelude::Transform transform,
               double degrees)
{
    const authoring::SceneReader& reader = writer.reader();
    const glm::mat3 space = spaceAround(reader, node.path()).axes;
    const bool isMirrored = space[0].x * space[1].y < space[0].y * space[1].x;
    const glm::dquat rotation =
        glm::angleAxis(glm::radians(isMirrored ? -degrees : degrees), glm::dvec3(0, 0, 1)) *
        rotationOf(transform);

    const ComponentId id = reader.program().transform;
    const std::string field = "localRotation";
    const std::optional<double> angle = flatDegreesOf(rotation);
    if (!angle) {
        transform.localRotation = glm::vec4(rotation.x, rotation.y, rotation.z, rotation.w);
        setAuthoredTransform(writer, node, transform);
    } else if (angle ==
               flatDegreesOf(rotationOf(reader.inheritedValueOf(node, id).view().as<prelude::Transform>()))) {
        revertField(writer, node, id, field);
    } else {
        setFieldText(writer, node, id, *reader.program()[id].type->findField(field),
                     fmt::format("quaternion.Euler(0, 0, {}deg)", *angle));
    }
}

/// A Transform cannot shear, so each of its axes grows by as much as the motion stretches along it.
void writeStretch(authoring::SceneWriter& writer, const authoring::Node& node, prelude::Transform transform,
                  const Motion& motion)
{
    const glm::mat3 axes = spaceAround(writer.reader(), node.path()).axes *
                           Affine3D::of({.localRotation = transform.localRotation}).axes;
    for (const int index : {0, 1}) {
        const glm::dvec2 axis(axes[index]);
        const double factor = glm::dot(axis, motion.stretched(axis)) / glm::dot(axis, axis);
        if (std::isfinite(factor))
            transform.localScale[index] = steppedBy(
                transform.localScale[index], static_cast<float>(transform.localScale[index] * (factor - 1)));
    }
    setAuthoredTransform(writer, node, transform);
}

} // namespace

void writeMotion(authoring::SceneWriter& writer, const authoring::Node& node, const Motion& motion,
                 bool isAlone)
{
    if (const std::optional<glm::vec3> place = authoredPositionOf(writer.reader(), node)) {
        if (const Float2 wanted = motion.applyTo(glm::dvec2(*place)); wanted != Float2(*place))
            setAuthoredPosition(writer, node, wanted);
    }
    const bool stretches = motion.scale != glm::dvec2(1);
    if (motion.degrees == 0 && !stretches)
        return;

    const std::optional<prelude::Transform> transform = authoredTransformOf(writer.reader(), node);
    if (!transform && isAlone)
        throw authoring::Refusal("{} has no Transform, so it can be moved but not turned or scaled.",
                                 node.path().name());
    if (transform && motion.degrees != 0)
        writeTurn(writer, node, *transform, motion.degrees);
    if (transform && stretches)
        writeStretch(writer, node, *transform, motion);
}

} // namespace tidepool
