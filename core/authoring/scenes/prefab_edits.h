#pragma once

#include "core/authoring/scenes/tree_edits.h"

// From entities to a prefab, and back. Each throws Refusal if it cannot be made. Paths stay as they are,
// and so do references: one that leads out of a prefab is kept as an override.

namespace tidepool::authoring {

/// Moves an entity into a new prefab that is named after it, and leaves an instance in its place.
/// Gives the prefab's qualified name. Flushes the writer.
std::string makePrefab(SceneWriter& writer, const std::filesystem::path& game, const EntityPath& path);
/// Replaces an instance by what it stands for. Instances inside it stay instances. Flushes the writer.
void unpack(SceneWriter& writer, const EntityPath& instance);

} // namespace tidepool::authoring
