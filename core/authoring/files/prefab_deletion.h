#pragma once

#include "core/authoring/scenes/scene_writer.h"

namespace tidepool::authoring {

/// Takes a prefab out of its file, and deletes a `.tprefab` that has no other. Refuses one that another
/// prefab holds an instance of. Whether code uses it is for the caller to know.
void deletePrefab(SceneWriter& writer, const std::string& qualifiedName);

} // namespace tidepool::authoring
