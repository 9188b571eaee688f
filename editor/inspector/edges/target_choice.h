#pragma once

#include "editor/inspector/inspector_context.h"

class QWidget;

namespace tidepool {

/// Lists under `anchor` the entities that those on show could be linked to, and offers to pick one.
void chooseTargetToLink(InspectorContext& context, QWidget& anchor, const std::string& relationship);

} // namespace tidepool
