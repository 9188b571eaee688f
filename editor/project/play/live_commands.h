#pragma once

#include "core/authoring/scenes/scene_reader.h"
#include "editor/project/selection.h"

// What commands on the selection do while the game plays. Each is one step of PlayEditing.

namespace tidepool {

class Workspace;

/// Those that are alive, in their order.
std::vector<EntityRef> liveEntitiesOf(Workspace& workspace, std::span<const Selectable> items);

void deleteLive(Workspace& workspace);
void cutLive(Workspace& workspace);
void duplicateLive(Workspace& workspace);
/// With no parent, they go to the top of their scenes.
void reparentLive(Workspace& workspace, std::optional<EntityRef> parent);

/// Spawns what `rehearsed` has at those paths. With no parent, it goes into the scene that is on show.
/// Throws authoring::Refusal.
void placeLive(Workspace& workspace, const QString& title, const authoring::SceneReader& rehearsed,
               std::span<const authoring::EntityPath> paths, std::optional<EntityRef> parent);

} // namespace tidepool
