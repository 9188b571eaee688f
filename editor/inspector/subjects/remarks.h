#pragma once

#include "editor/inspector/subjects/sheet.h"
#include "editor/project/scene/drawing_advice.h"
#include "editor/project/scene/scene_commands.h"

namespace tidepool {

Remark::Offer offerOf(const QString& title, Workspace& workspace, SceneCommands::Command command);
Remark remarkOf(Workspace& workspace, const DrawingAdvice& advice);

/// Of a component or a singleton. Nowhere if the program is null or lacks it.
SourceLink declarationOf(const Program* program, const std::string& name);

} // namespace tidepool
