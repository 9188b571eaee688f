#pragma once

#include "core/runtime/input/controls.h"

#include <string>
#include <variant>

namespace tidepool {

namespace input {

/// Pushing a key that is already down is the keyboard's repeat, which only the GUI notices.
struct KeyChange {
    Key key;
    bool isDown;
    bool operator==(const KeyChange&) const = default;
};

/// Typed characters, as UTF-8. They press no keys.
struct Typing {
    std::string text;
    bool operator==(const Typing&) const = default;
};

struct MouseChange {
    MouseButton button;
    bool isDown;
    bool operator==(const MouseChange&) const = default;
};

/// To a position in logical pixels from the window's top left, y down.
struct MouseMove {
    float x;
    float y;
    bool operator==(const MouseMove&) const = default;
};

/// Where the mouse is until it first moves: just outside the window.
inline constexpr MouseMove mouseStart{-1, -1};

/// The mouse has left the window. Games go on reading its last position.
struct MouseLeave {
    bool operator==(const MouseLeave&) const = default;
};

/// In steps of the wheel; y is positive away from the user.
struct Scroll {
    float x;
    float y;
    bool operator==(const Scroll&) const = default;
};

struct PadChange {
    PadButton button;
    bool isDown;
    bool operator==(const PadChange&) const = default;
};

struct PadMove {
    PadAxis axis;
    float value;
    bool operator==(const PadMove&) const = default;
};

/// A gamepad that goes lets go of its buttons and sticks.
struct PadConnection {
    bool isConnected;
    bool operator==(const PadConnection&) const = default;
};

/// Input goes elsewhere from here on, so everything that is held is let go.
struct FocusLoss {
    bool operator==(const FocusLoss&) const = default;
};

} // namespace input

/// One thing that the player did. Windows and input scripts both speak in these.
struct InputEvent {
    std::variant<input::KeyChange, input::Typing, input::MouseChange, input::MouseMove, input::MouseLeave,
                 input::Scroll, input::PadChange, input::PadMove, input::PadConnection, input::FocusLoss>
        what;

    bool operator==(const InputEvent&) const = default;
};

} // namespace tidepool
