#pragma once

#include "core/authoring/scenes/tree_edits.h"
#include "core/runtime/world/placement.h"

// Where the entities of a scene file are in the world, worked out as the running game does.

namespace tidepool {

/// Nothing if it has none.
std::optional<prelude::Transform> authoredTransformOf(const authoring::SceneReader& reader,
                                                      const authoring::Node& node);
/// Only the fields that differ are written.
void setAuthoredTransform(authoring::SceneWriter& writer, const authoring::Node& node,
                          const prelude::Transform& transform);

/// What the Transforms of an entity and its ancestors make together.
Affine3D authoredPlacementOf(const authoring::SceneReader& reader, const authoring::EntityPath& path);
/// The same for its parent: the space that its own Transform is in.
Affine3D spaceAround(const authoring::SceneReader& reader, const authoring::EntityPath& path);

/// Their sum, without the last digits that a float gets wrong. A step as small as those changes nothing.
float steppedBy(float number, float step);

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
