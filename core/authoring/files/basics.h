#pragma once

#include "core/authoring/scenes/scene_writer.h"

// The bundled package of ready-made components. `game` is the game's folder, or its only file.

namespace tidepool::authoring {

bool hasBasics(const SceneReader& reader);

/// Why the game cannot be given the package, as a sentence; empty if it can, or has it.
std::string whyNoBasics(const SceneReader& reader, const std::filesystem::path& game);

/// Lists the package, unless the game has it. A game with views of its own goes on looking as it did.
void addBasics(SceneWriter& writer, const std::filesystem::path& game);

/// Scene text for an entity with a Transform and one component of the package. `fields` may be empty.
std::string basicEntityText(const SceneReader& reader, std::string_view name, std::string_view component,
                            std::string_view fields = {});

} // namespace tidepool::authoring
