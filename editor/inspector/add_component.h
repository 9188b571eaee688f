#pragma once

#include "editor/inspector/inspector_context.h"

class QWidget;

namespace tidepool {

/// Lists under `anchor` the components and relationships that could join those in `present`, and offers to
/// declare one. `onAdded` is given the name of a component that was chosen.
void chooseComponentToAdd(InspectorContext& context, QWidget& anchor, const std::vector<std::string>& present,
                          const std::function<void(const std::string&)>& onAdded);

} // namespace tidepool
