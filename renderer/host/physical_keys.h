#pragma once

#include "core/runtime/input/controls.h"

#include <optional>

class QKeyEvent;

namespace tidepool {

/// The key's position, whatever the keyboard's layout. An event with no scan code, such as a
/// synthetic one, is taken to come from a US keyboard.
std::optional<Key> physicalKey(const QKeyEvent& event);

} // namespace tidepool
