#pragma once

#include "core/runtime/input/input_event.h"

#include <vector>

class QEvent;

namespace tidepool {

/// What a widget's mouse, wheel, key or focus event means to a game; nothing for other events.
std::vector<InputEvent> inputFromQt(const QEvent& event);

} // namespace tidepool
