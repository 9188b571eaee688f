#pragma once

#include "core/authoring/scenes/scene_reader.h"

#include <glm/vec2.hpp>

namespace tidepool {

/// A combination of components that the code spawns.
struct SpawnedKind {
    /// That of its most telling component.
    std::string name;
    /// What else sets it apart: the enum members and assets that it is given, and its other components.
    std::vector<std::string> traits;
    /// Scene text for one, with those values of the `Spawn` that are constant, other than its position.
    std::string text;
    /// Where that text puts it.
    glm::vec2 position{0};
    bool isSpawnedLocally = false;
    /// No match can hold it.
    bool hasLocalComponent = false;
    SourceRange spawnedAt;
};

/// In the order of the code. Of the calls that have the same traits, the first stands for all.
std::vector<SpawnedKind> findSpawnedKinds(const Program& program, const authoring::SceneReader& reader);

} // namespace tidepool
