#pragma once

#include "core/authoring/scenes/scene_writer.h"

// Where new declarations go. `game` is the game's folder, or its only file.

namespace tidepool::authoring {

/// Whatever its case: on some systems `Game.tide` would be saved over `game.tide`.
bool isPathTaken(const Draft& draft, const std::filesystem::path& path);

/// Puts a passage into a new file of a game's folder, which is `fileName` if that is free, or else at
/// the end of a game's only file. Its names are declared in the namespace that is returned.
std::string addToGame(Transaction& transaction, const std::filesystem::path& game,
                      const std::filesystem::path& fileName, std::string_view passage);

/// `typed` is any text. Gives an identifier that means nothing yet.
std::string unusedName(const SceneReader& reader, std::string_view typed, std::string_view fallback);

/// Makes a prefab in a file of its own, and gives its qualified name. `body` is a passage from one
/// brace to the other.
std::string createPrefab(SceneWriter& writer, const std::filesystem::path& game, std::string_view typedName,
                         std::string_view body = "{\n}");

/// A `scene` of the code has no entities of its own to edit. This is the qualified name of the prefab
/// that holds those placed in it, or empty if there is none yet.
std::string findLayoutOf(const Draft& draft, std::string_view codeScene);
/// What it is called: `Farm.Yard` has `FarmYardLayout`.
std::string layoutNameOf(std::string_view codeScene);
/// Makes that prefab, and the handlers that load and unload it with the scene.
std::string createLayoutOf(SceneWriter& writer, const std::filesystem::path& game, ComponentId codeScene);

} // namespace tidepool::authoring
