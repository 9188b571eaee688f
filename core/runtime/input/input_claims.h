#pragma once

#include "core/runtime/draw/geometry.h"

#include <vector>

namespace tidepool {

/// The input that the GUI uses, and that the game therefore reads as idle.
struct InputClaims {
    /// Where widgets and areas are, on the screen.
    std::vector<Bounds> places;
    /// A widget has the focus, and with it the keyboard and the gamepad.
    bool hasFocus = false;
    /// A modal is up, and takes everything but the pointer's position.
    bool isModal = false;

    bool takesKeys() const { return hasFocus || isModal; }
    bool takesPointerAt(Float2 position) const;
};

} // namespace tidepool
