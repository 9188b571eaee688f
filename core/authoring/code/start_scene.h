#pragma once

#include "core/authoring/scenes/scene_writer.h"

namespace tidepool::authoring {

/// Writes the `startScene` setting. `game` is the game's folder, or its only file, and `scene` the
/// qualified name of a prefab or a `scene`. Throws Refusal.
void setStartScene(SceneWriter& writer, const std::filesystem::path& game, const std::string& scene);

/// Without the setting, a game starts in what is named `Main`.
bool setsStartScene(const Draft& draft);

} // namespace tidepool::authoring
