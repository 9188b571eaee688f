#pragma once

#include "editor/palette/scene_list.h"

class QMenu;
class QWidget;

// What can be done to scenes and prefabs as wholes. Dialogs open over `parent`.

namespace tidepool {

/// Files change only while the game is stopped. If it is not, this tells the user so.
[[nodiscard]] bool requireStopped(Workspace& workspace);

void openScene(Workspace& workspace, const std::string& name);
void askForNewScene(Workspace& workspace, QWidget* parent);
void deleteScene(Workspace& workspace, const SceneListing& scene);

/// Appends Set as Start Scene, Rename and Delete.
void addSceneActions(QMenu& menu, Workspace& workspace, QWidget* parent, const SceneListing& scene);

} // namespace tidepool
