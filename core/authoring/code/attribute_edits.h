#pragma once

#include "core/authoring/scenes/scene_writer.h"

namespace tidepool::authoring {

/// Gives a declaration of the game an attribute of its own line, such as `[Stage(Phase.World)]`, or
/// gives the one it has those arguments. `name` is the declaration's, in a file as it was compiled.
/// Throws Refusal.
void setAttribute(SceneWriter& writer, const SourceFile& file, SourceRange name, const std::string& attribute,
                  const std::string& arguments);
/// The same, but the arguments that it has stay.
void addAttribute(SceneWriter& writer, const SourceFile& file, SourceRange name, const std::string& attribute,
                  const std::string& arguments);

} // namespace tidepool::authoring
