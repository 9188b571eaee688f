#pragma once

#include "core/authoring/scenes/scene_writer.h"

namespace tidepool::authoring {

/// The instance that an entity is or comes with, as its own scene has it. Nothing if it is neither.
std::optional<Node> instanceAround(const Draft& draft, const EntityPath& path);
/// Refuses an entity that is no instance, or that comes with another. `verb` says what was to be done.
Node requireInstance(const SceneWriter& writer, const EntityPath& path, std::string_view verb);

/// Nothing for an edge.
std::optional<ComponentId> idOfEntry(const SceneReader& reader, const Node& node, const Entry& entry);
/// The name of the field that places the entity, if that entry of its own block is the one for it.
std::optional<std::string> placeFieldIn(const SceneReader& reader, const Node& node, const Entry& entry);

} // namespace tidepool::authoring
