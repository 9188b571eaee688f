#pragma once

#include "core/authoring/scenes/scene_writer.h"

// A singleton starts as its declaration says, so editing one before Play rewrites its defaults.
// Ids and values are the reader's. Each edit throws Refusal if it cannot be made.

namespace tidepool::authoring {

/// Writes the defaults in which `value` differs, keeping the parts of an expression that stay the same.
void setSingletonDefaults(SceneWriter& writer, SingletonId id, ValueView value);
/// Writes an expression as it is given, such as `45deg`. An empty one takes the default away.
void setSingletonDefaultText(SceneWriter& writer, SingletonId id, std::size_t field,
                             const std::string& expression);

/// The expression of each field's default; empty for one that has none.
std::vector<std::string> singletonDefaultTexts(const SceneReader& reader, SingletonId id);

/// Whether the game declares it, as against a package or the language.
bool isDeclaredByGame(const Program& program, const Type& type);

} // namespace tidepool::authoring
