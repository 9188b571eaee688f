#pragma once

#include "editor/inspector/inspector_context.h"

class QWidget;

namespace tidepool {

/// Lists under `anchor` the components and relationships that could join those in `present`, and offers to
/// declare one.
void chooseComponentToAdd(InspectorContext& context, QWidget& anchor,
                          const std::vector<std::string>& present);

} // namespace tidepool
