#pragma once

#include "core/runtime/input/input_event.h"

#include <vector>

class QEvent;

namespace tidepool {

/// What a widget's mouse, wheel, key or focus event means to a game; nothing for other events.
/// A pixel of the game's screen takes up `shrinkage` of the widget's.
std::vector<InputEvent> inputFromQt(const QEvent& event, float shrinkage = 1);

} // namespace tidepool
