#pragma once

#include "core/authoring/scenes/entity_path.h"
#include "core/runtime/inspection.h"

#include <glm/vec2.hpp>

// What each of SceneCommands does. An edit is one step of the history, and selects what it makes.

namespace tidepool {

class Workspace;

/// The selected entities of the open scene, without its root.
std::vector<authoring::EntityPath> selectedAuthored(Workspace& workspace);
/// The selected entities that code spawned.
std::vector<EntityRef> selectedSpawned(Workspace& workspace);
/// The instances that the selected entities are or come with. None is listed twice.
std::vector<authoring::EntityPath> selectedInstances(Workspace& workspace);

/// With no parent, it goes to the end of the open scene.
void createEntity(Workspace& workspace, const std::optional<authoring::EntityPath>& parent,
                  std::optional<glm::vec2> position = {});
void createChild(Workspace& workspace);
void cutSelection(Workspace& workspace);
/// Returns false if it was refused.
bool copySelection(Workspace& workspace);
void pasteClipboard(Workspace& workspace, std::optional<glm::vec2> position = {});
void duplicateSelection(Workspace& workspace);
void deleteSelection(Workspace& workspace);
void selectAll(Workspace& workspace);

/// Several entities, or an instance, first go under a new entity, which becomes the prefab's root.
void makePrefabOfSelection(Workspace& workspace);
void openSelectedPrefab(Workspace& workspace);
void applySelectedOverrides(Workspace& workspace);
void revertSelectedOverrides(Workspace& workspace);
void unpackSelection(Workspace& workspace);

} // namespace tidepool
