#pragma once

#include "core/authoring/scenes/entity_path.h"
#include "core/runtime/inspection.h"

#include <QString>
#include <glm/vec2.hpp>

// What each of SceneCommands does. An edit is one step of the history, and selects what it makes.

namespace tidepool {

class Workspace;

/// The selected entities of the open scene, without its root.
std::vector<authoring::EntityPath> selectedAuthored(Workspace& workspace);
/// The selected entities that code spawned.
std::vector<EntityRef> selectedSpawned(Workspace& workspace);
/// "Delete Ball", or "Delete 3 Entities". `others` counts those that have no path.
QString stepTitle(const QString& verb, const std::vector<authoring::EntityPath>& paths,
                  std::size_t others = 0);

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
/// `typed` is any text.
void renameInScene(Workspace& workspace, const authoring::EntityPath& path, const QString& typed);
void selectAll(Workspace& workspace);

} // namespace tidepool
