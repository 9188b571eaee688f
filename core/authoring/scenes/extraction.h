#pragma once

#include "core/authoring/scenes/scene_writer.h"

namespace tidepool::authoring {

/// A block on its way into a prefab.
struct Extraction {
    /// Makes its references start at the prefab's root.
    BlockPatch inPrefab;
    /// The fields and edges that lead to what the prefab cannot name.
    BlockPatch overrides;
};

/// `root` is the entity that is, or is to be, an instance of that prefab.
Extraction extract(const SceneReader& reader, const Node& node, const EntityPath& root);

} // namespace tidepool::authoring
