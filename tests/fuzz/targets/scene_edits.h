#pragma once

#include "core/authoring/scenes/scene_reader.h"

namespace tidepool::fuzz {

/// Reads the entities of a draft as the panels do. Then it makes each kind of edit, and undoes it.
/// `choice` picks the entities to edit.
void readAndEdit(authoring::Draft& draft, const authoring::SceneReader& reader, std::uint32_t choice);

} // namespace tidepool::fuzz
