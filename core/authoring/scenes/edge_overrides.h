#pragma once

#include "core/authoring/scenes/scene_writer.h"

// What the edits of prefab_edits.h and overrides.h do with the edges of an instance's own blocks.

namespace tidepool::authoring {

/// For unpacking: makes the patch of an entity's block in the prefab give it the edges that it has in the
/// instance. That block may be null.
void mergeEdgeOverrides(const SceneWriter& writer, const Node& node, const Block* inPrefab,
                        BlockPatch& patch);

/// Moves into the prefab what the blocks of an instance say of edges inside it. Flushes the writer.
void applyEdgeOverrides(SceneWriter& writer, const EntityPath& instance);

} // namespace tidepool::authoring
