#pragma once

#include "core/authoring/scenes/tree_edits.h"

#include <set>

namespace tidepool::authoring {

/// Entities as scene text: the `using` lines that they may need, then their `entity` blocks.
/// Throws Refusal for a root or an inherited entity.
std::string copyEntities(const SceneReader& reader, std::span<const EntityPath> paths);

/// Adds the `entity` blocks of such a text, and flushes the writer. References among them lead among
/// the new entities; others keep their target if the scene has it, and else become null. An edge
/// then goes. The names of such lost targets are added to `lostTargets`. Throws Refusal for any other text.
std::vector<EntityPath> pasteEntities(SceneWriter& writer, const Slot& slot, std::string_view text,
                                      std::set<std::string>* lostTargets = nullptr);

} // namespace tidepool::authoring
