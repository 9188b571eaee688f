#include "editor/project/scene/places.h"

#include "core/authoring/refusal.h"
#include "core/authoring/scenes/value_edits.h"
#include "core/lang/program/place_field.h"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <cstring>

namespace tidepool {

using authoring::EntityPath;
using authoring::Node;
using authoring::Refusal;
using authoring::SceneReader;
using authoring::SceneWriter;

namespace {

/// 0.78 for the 0.7800002 that arithmetic on floats as large as `magnitude` gives.
float withoutNoise(float number, float magnitude)
{
    if (!std::isnormal(magnitude))
        return number;
    const double steps = std::pow(10, 5 - std::floor(std::log10(double{magnitude})));
    return static_cast<float>(std::round(number * steps) / steps + 0.0);
}

} // namespace

std::optional<prelude::Transform> authoredTransformOf(const SceneReader& reader, const Node& node)
{
    const std::optional<authoring::AuthoredComponent> component =
        reader.componentOf(node, reader.program().transform);
    return component ? std::optional(component->value.view().as<prelude::Transform>()) : std::nullopt;
}

void setAuthoredTransform(SceneWriter& writer, const Node& node, const prelude::Transform& transform)
{
    const Program& program = writer.reader().program();
    setComponent(writer, node, program.transform,
                 Value::of(*program[program.transform].type, transform).view());
}

void setAuthoredTransformReadably(SceneWriter& writer, const Node& node, prelude::Transform transform)
{
    const SceneReader& reader = writer.reader();
    const glm::vec4 written = authoredTransformOf(reader, node).value_or(transform).localRotation;
    const std::optional<double> angle = flatDegreesOf(rotationOf(transform));
    if (!angle || transform.localRotation == written)
        return setAuthoredTransform(writer, node, transform);
    transform.localRotation = written;
    setAuthoredTransform(writer, node, transform);

    const ComponentId id = reader.program().transform;
    const std::string field = "localRotation";
    if (angle == flatDegreesOf(rotationOf(reader.inheritedValueOf(node, id).view().as<prelude::Transform>())))
        revertField(writer, node, id, field);
    else
        setFieldText(writer, node, id, *reader.program()[id].type->findField(field),
                     fmt::format("quaternion.Euler(0, 0, {}deg)", *angle));
}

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

Affine3D authoredPlacementOf(const SceneReader& reader, const EntityPath& path)
{
    Affine3D placement;
    std::optional<Node> node = reader.find({path.prefab});
    for (std::size_t depth = 0; node; ++depth) {
        if (const std::optional<prelude::Transform> transform = authoredTransformOf(reader, *node))
            placement = placement * Affine3D::of(*transform);
        node = depth < path.names.size() ? node->child(path.names[depth]) : std::nullopt;
    }
    return placement;
}

Affine3D spaceAround(const SceneReader& reader, const EntityPath& path)
{
    return path.isRoot() ? Affine3D() : authoredPlacementOf(reader, path.parent());
}

float steppedBy(float number, float step)
{
    const double sum = double{number} + step;
    const double steps = std::pow(10, std::clamp(5 - std::floor(std::log10(std::abs(sum))), 2.0, 5.0));
    return std::abs(step) * steps < 0.5 ? number : static_cast<float>(std::round(sum * steps) / steps + 0.0);
}

std::optional<prelude::Transform> placedAt(prelude::Transform transform, const Affine3D& space,
                                           glm::vec2 position)
{
    const std::optional<Affine3D> inverse = space.inverse();
    if (!inverse)
        return std::nullopt;
    const glm::vec3 step =
        inverse->axes * glm::vec3(position - glm::vec2(space * transform.localPosition), 0);
    for (const int axis : {0, 1, 2})
        transform.localPosition[axis] = steppedBy(transform.localPosition[axis], step[axis]);
    return transform;
}

void setPlaceField(Value& component, std::size_t field, glm::vec2 position)
{
    const auto before = component.view().field(field).as<glm::vec2>();
    const glm::vec2 after(steppedBy(before.x, position.x - before.x),
                          steppedBy(before.y, position.y - before.y));
    std::memcpy(component.bytes() + component.type()->fields[field].offset, &after, sizeof after);
}

std::optional<glm::vec3> authoredPositionOf(const SceneReader& reader, const Node& node)
{
    const std::optional<PlaceField> place = placeFieldOf(reader.program(), reader.componentIdsOf(node));
    if (!place)
        return std::nullopt;
    if (place->component == reader.program().transform)
        return authoredPlacementOf(reader, node.path()).origin;
    const Value component = reader.componentOf(node, place->component)->value;
    const ValueView field = component.view().field(place->field);
    return field.type->length == 2 ? glm::vec3(field.as<glm::vec2>(), 0) : field.as<glm::vec3>();
}

void setAuthoredPosition(SceneWriter& writer, const Node& node, glm::vec2 position)
{
    const SceneReader& reader = writer.reader();
    const std::optional<PlaceField> place = placeFieldOf(reader.program(), reader.componentIdsOf(node));
    if (!place)
        throw Refusal("{} has no place in the world. Give it a Transform.", node.path().name());
    Value component = reader.componentOf(node, place->component)->value;
    if (place->component == reader.program().transform) {
        const std::optional<prelude::Transform> transform =
            placedAt(component.view().as<prelude::Transform>(), spaceAround(reader, node.path()), position);
        if (!transform)
            throw Refusal("{} cannot be moved while its parent is scaled to nothing.", node.path().name());
        return setAuthoredTransform(writer, node, *transform);
    }
    setPlaceField(component, place->field, position);
    setComponent(writer, node, place->component, component.view());
}

std::vector<EntityPath> reparentInPlace(SceneWriter& writer, std::span<const EntityPath> paths,
                                        const authoring::Slot& slot)
{
    const SceneReader& reader = writer.reader();
    const Affine3D newSpace = authoredPlacementOf(reader, slot.parent);
    // An entity with no Transform passes its space on, so its children are the ones to make up for the move.
    const auto keepPlace = [&](auto& self, const Node& node, const Affine3D& oldSpace) -> void {
        if (const std::optional<prelude::Transform> before = authoredTransformOf(reader, node)) {
            std::optional<prelude::Transform> after = keepingPlace(*before, oldSpace, newSpace);
            if (!after)
                throw Refusal("{} cannot keep its place under {}, which is scaled to nothing.",
                              node.path().name(), slot.parent.name());
            const float reach = glm::length(oldSpace * before->localPosition) + glm::length(newSpace.origin);
            for (const int axis : {0, 1, 2})
                after->localPosition[axis] =
                    withoutNoise(after->localPosition[axis], reach / glm::length(newSpace.axes[axis]));
            return setAuthoredTransform(writer, node, *after);
        }
        for (const Node& child : node.children())
            self(self, child, oldSpace);
    };
    for (const Node& node : topmostOf(writer.draft(), paths)) {
        const Affine3D oldSpace = spaceAround(reader, node.path());
        if (oldSpace.axes != newSpace.axes || oldSpace.origin != newSpace.origin)
            keepPlace(keepPlace, node, oldSpace);
    }
    writer.flush();
    return moveEntities(writer, paths, slot);
}

} // namespace tidepool
