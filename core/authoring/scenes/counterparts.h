#pragma once

#include "core/authoring/scenes/scene_writer.h"

namespace tidepool::authoring {

/// What an entity at or under an instance is in the instance's prefab.
EntityPath counterpartOf(const EntityPath& path, const Node& instance);
/// The text that gives a field of `counterpart` the value that an override gives it in the instance.
/// Throws Refusal if the prefab cannot hold that.
std::string textInPrefab(const SceneWriter& writer, const Node& instance, const Node& counterpart,
                         const AuthoredComponent& component, std::size_t field);

} // namespace tidepool::authoring
