#pragma once

#include "core/authoring/scenes/scene_writer.h"

namespace tidepool::authoring {

/// The `Spawn` that made an entity of a running game. Keep one for the whole of a gesture.
struct SpawnCall {
    /// The running game's.
    std::shared_ptr<const Program> program;
    /// As InspectedEntity::spawnedAt has it.
    SourceRange range;
    /// How many times it has run.
    std::size_t runs = 1;
};

/// Sets a field in the call's literal of a component, and adds the field if it is not written. For a
/// prefab, that is a field of its root. The id and the value are of the call's program.
///
/// Throws Refusal if the call ran more than once, or if the code computes the value.
void setSpawnedField(SceneWriter& writer, const SpawnCall& call, ComponentId component, std::size_t field,
                     ValueView value);

} // namespace tidepool::authoring
