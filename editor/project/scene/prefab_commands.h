#pragma once

#include "core/authoring/scenes/entity_path.h"

// The SceneCommands that make and manage prefabs. An edit is one step of the history.

namespace tidepool {

class Workspace;

/// The instances that the selected entities are or come with. None is listed twice.
std::vector<authoring::EntityPath> selectedInstances(Workspace& workspace);

/// Several entities, or an instance, first go under a new entity, which becomes the prefab's root.
void makePrefabOfSelection(Workspace& workspace);
void openSelectedPrefab(Workspace& workspace);
void applySelectedOverrides(Workspace& workspace);
void revertSelectedOverrides(Workspace& workspace);
void unpackSelection(Workspace& workspace);

} // namespace tidepool
