#pragma once

#include "core/authoring/scenes/tree_edits.h"
#include "core/runtime/world/placement.h"

#include <glm/gtc/quaternion.hpp>

// Where the entities of a scene file are in the world, worked out as the running game does.

namespace tidepool {

/// Nothing if it has none.
std::optional<prelude::Transform> authoredTransformOf(const authoring::SceneReader& reader,
                                                      const authoring::Node& node);
/// Only the fields that differ are written.
void setAuthoredTransform(authoring::SceneWriter& writer, const authoring::Node& node,
                          const prelude::Transform& transform);

/// The same, but a turn about z is written in degrees, to a hundredth of one.
void setAuthoredTransformReadably(authoring::SceneWriter& writer, const authoring::Node& node,
                                  prelude::Transform transform);

glm::dquat rotationOf(const prelude::Transform& transform);
/// Its angle about z, to a hundredth of a degree. Nothing if it also turns about another axis.
std::optional<double> flatDegreesOf(const glm::dquat& rotation);

/// What the Transforms of an entity and its ancestors make together.
Affine3D authoredPlacementOf(const authoring::SceneReader& reader, const authoring::EntityPath& path);
/// The same for its parent: the space that its own Transform is in.
Affine3D spaceAround(const authoring::SceneReader& reader, const authoring::EntityPath& path);

/// Their sum, without the last digits that a float gets wrong. A step as small as those changes nothing.
float steppedBy(float number, float step);

/// Moved to `position` in the world, at the same depth. Nothing if `space`, its parent's, is scaled to
/// nothing.
std::optional<prelude::Transform> placedAt(prelude::Transform transform, const Affine3D& space,
                                           glm::vec2 position);
/// Sets the x and y of a field that is no Transform's.
void setPlaceField(Value& component, std::size_t field, glm::vec2 position);

/// Nothing if no field says where it is.
std::optional<glm::vec3> authoredPositionOf(const authoring::SceneReader& reader,
                                            const authoring::Node& node);
/// Its depth stays. Refuses an entity with no such field, or under a parent that is scaled to nothing.
void setAuthoredPosition(authoring::SceneWriter& writer, const authoring::Node& node, glm::vec2 position);

/// As authoring::moveEntities, but they stay where they are in the world, or it is refused.
std::vector<authoring::EntityPath> reparentInPlace(authoring::SceneWriter& writer,
                                                   std::span<const authoring::EntityPath> paths,
                                                   const authoring::Slot& slot);

} // namespace tidepool
