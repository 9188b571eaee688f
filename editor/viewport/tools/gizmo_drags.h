#pragma once

#include "editor/viewport/tools/drag.h"
#include "editor/viewport/tools/gizmo.h"
#include "editor/viewport/tools/movables.h"

#include <memory>

namespace tidepool {

/// The gizmo of the current tool, where it stands on these entities. Nothing for no tool or no entity.
std::optional<Gizmo> gizmoOn(const Movables& movables, const ToolContext& context);

/// Moves, turns or scales the entities by a handle that was taken at `pixel`. It is one step of the history.
std::unique_ptr<Drag> dragGizmo(const ToolContext& context, const Movables& movables, Tool tool,
                                Gizmo::Handle handle, QPointF pixel);

} // namespace tidepool
