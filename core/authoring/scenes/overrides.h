#pragma once

#include "core/authoring/scenes/scene_writer.h"

// What an instance has that its prefab does not. Each edit throws Refusal if it cannot be made.
// To revert one field, see revertField in value_edits.h.

namespace tidepool::authoring {

/// Whether its scene sets fields or edges on it or on what it comes with, or gives it more components or
/// children. The field that says where the instance is placed does not count, here or below.
bool hasOverrides(const SceneReader& reader, const Node& instance);

/// Moves the overrides into the prefab, so that its other instances follow. Those that the prefab
/// cannot hold stay. Flushes the writer.
void applyOverrides(SceneWriter& writer, const EntityPath& instance);
/// The same for one field that is set on an instance or on an entity that comes with one. Does not flush.
void applyField(SceneWriter& writer, const Node& node, ComponentId id, const std::string& field);
/// Drops the overrides. Flushes the writer.
void revertOverrides(SceneWriter& writer, const EntityPath& instance);

} // namespace tidepool::authoring
