#include "editor/viewport/tools/motion_writing.h"

#include "core/authoring/refusal.h"
#include "core/lang/program/place_field.h"
#include "core/runtime/world/hierarchy.h"
#include "editor/project/play/world_writer.h"
#include "editor/project/scene/places.h"

#include <cmath>

namespace tidepool {
namespace {

glm::vec4 turned(const prelude::Transform& transform, const glm::mat3& space, double degrees)
{
    const bool isMirrored = space[0].x * space[1].y < space[0].y * space[1].x;
    const glm::dquat rotation =
        glm::angleAxis(glm::radians(isMirrored ? -degrees : degrees), glm::dvec3(0, 0, 1)) *
        rotationOf(transform);
    return {rotation.x, rotation.y, rotation.z, rotation.w};
}

/// A Transform cannot shear, so each of its axes grows by as much as the motion stretches along it.
glm::vec3 stretched(const prelude::Transform& transform, const glm::mat3& space, const Motion& motion)
{
    const glm::mat3 axes = space * Affine3D::of({.localRotation = transform.localRotation}).axes;
    glm::vec3 scale = transform.localScale;
    for (const int index : {0, 1}) {
        const glm::dvec2 axis(axes[index]);
        const double factor = glm::dot(axis, motion.stretched(axis)) / glm::dot(axis, axis);
        if (std::isfinite(factor))
            scale[index] = steppedBy(scale[index], static_cast<float>(scale[index] * (factor - 1)));
    }
    return scale;
}

/// `space` is its parent's.
prelude::Transform movedTransform(const prelude::Transform& transform, const Affine3D& space,
                                  const Motion& motion, const std::string& name)
{
    std::optional<prelude::Transform> moved = transform;
    const Float2 place(space * transform.localPosition);
    if (const Float2 wanted = motion.applyTo(place); wanted != place)
        moved = placedAt(transform, space, wanted);
    if (!moved)
        throw authoring::Refusal("{} cannot be moved while its parent is scaled to nothing.", name);
    if (motion.degrees != 0)
        moved->localRotation = turned(transform, space.axes, motion.degrees);
    if (motion.scale != glm::dvec2(1))
        moved->localScale = stretched(transform, space.axes, motion);
    return *moved;
}

void requireMerelyMoved(const Motion& motion, bool isAlone, const std::string& name)
{
    if (isAlone && (motion.degrees != 0 || motion.scale != glm::dvec2(1)))
        throw authoring::Refusal("{} has no Transform, so it can be moved but not turned or scaled.", name);
}

} // namespace

void writeMotion(authoring::SceneWriter& writer, const authoring::Node& node, const Motion& motion,
                 bool isAlone)
{
    const authoring::SceneReader& reader = writer.reader();
    const std::string name = node.path().name();
    if (const std::optional<prelude::Transform> transform = authoredTransformOf(reader, node))
        return setAuthoredTransformReadably(
            writer, node, movedTransform(*transform, spaceAround(reader, node.path()), motion, name));
    requireMerelyMoved(motion, isAlone, name);
    if (const std::optional<glm::vec3> place = authoredPositionOf(reader, node)) {
        if (const Float2 wanted = motion.applyTo(glm::dvec2(*place)); wanted != Float2(*place))
            setAuthoredPosition(writer, node, wanted);
    }
}

void writeMotion(WorldWriter& writer, EntityRef entity, const Motion& motion, bool isAlone)
{
    const RunningWorld* home = writer.homeOf(entity);
    const std::optional<PlaceField> place =
        home ? placeFieldOf(writer.program(), home->storage().componentsOf(entity.entity)) : std::nullopt;
    if (!place)
        return;
    const std::string name = writer.nameOf(entity);
    const Value before = writer.componentOf(entity, place->component);
    Value after = before;
    if (place->component == writer.program().transform) {
        const Affine3D space = placementOf(*home, home->storage().parentOf(entity.entity));
        after = Value::of(*before.type(),
                          movedTransform(before.view().as<prelude::Transform>(), space, motion, name));
    } else {
        requireMerelyMoved(motion, isAlone, name);
        setPlaceField(after, place->field, motion.applyTo(before.view().field(place->field).as<glm::vec2>()));
    }
    writer.setDifferences(entity.world, FieldAddress::of(writer.program(), entity.entity, *before.type(), {}),
                          before.view(), after.view());
}

} // namespace tidepool
