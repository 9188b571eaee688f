#pragma once

#include "editor/project/play/touched_world.h"

// Doing a deed again, or taking it back.

namespace tidepool {

/// Adds the deed's component, or notes its value in the deed and removes it. Returns whether the world took
/// that.
bool equipWith(TouchedWorld& world, deed::Equip& equip, bool adds);

enum class Sense : std::uint8_t { Undo, Redo };

/// Returns false if what it is about is gone.
bool repeat(TouchedWorld& world, Deed& deed, Sense sense);

} // namespace tidepool
