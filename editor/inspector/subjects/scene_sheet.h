#pragma once

#include "core/authoring/scenes/scene_reader.h"
#include "editor/inspector/subjects/sheet.h"

namespace tidepool {

class Subject;
class Workspace;

/// For one or more entities. What its remarks offer to remove goes through `subject`.
Sheet sheetOfScene(Workspace& workspace, Subject& subject, std::span<const authoring::Node> nodes);

std::string sectionNameOf(const authoring::AuthoredComponent& component);

} // namespace tidepool
