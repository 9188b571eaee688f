#pragma once

#include "core/authoring/scenes/tree_edits.h"

// Edits between prefabs and their instances. Each throws Refusal if it cannot be made. Paths stay as
// they are, and so do references: one that leads out of a prefab is kept as an override.
// To revert one field, see revertField in value_edits.h.

namespace tidepool::authoring {

/// The instance that an entity is or comes with, as its own scene has it. Nothing if it is neither.
std::optional<Node> instanceAround(const Draft& draft, const EntityPath& path);
/// Whether its scene sets fields or edges on it or on what it comes with, or gives it more components or
/// children. The field that says where the instance is placed does not count, here or below.
bool hasOverrides(const SceneReader& reader, const Node& instance);

/// Moves an entity into a new prefab that is named after it, and leaves an instance in its place.
/// Gives the prefab's qualified name. Flushes the writer.
std::string makePrefab(SceneWriter& writer, const std::filesystem::path& game, const EntityPath& path);
/// Replaces an instance by what it stands for. Instances inside it stay instances. Flushes the writer.
void unpack(SceneWriter& writer, const EntityPath& instance);

/// Moves the overrides into the prefab, so that its other instances follow. Those that the prefab
/// cannot hold stay. Flushes the writer.
void applyOverrides(SceneWriter& writer, const EntityPath& instance);
/// The same for one field that is set on an instance or on an entity that comes with one. Does not flush.
void applyField(SceneWriter& writer, const Node& node, ComponentId id, const std::string& field);
/// Drops the overrides. Flushes the writer.
void revertOverrides(SceneWriter& writer, const EntityPath& instance);

} // namespace tidepool::authoring
