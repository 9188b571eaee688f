#pragma once

#include "core/ecs/values/text.h"
#include "core/runtime/draw/geometry.h"
#include "core/runtime/input/controls.h"

#include <array>
#include <cstdint>

namespace tidepool {

/// The prelude's `Devices`, laid out exactly as generated code reads it. devices.tide documents it.
struct Devices {
    struct Button {
        bool pressed = false;
        bool down = false;
        bool up = false;
        bool operator==(const Button&) const = default;
    };

    struct Keyboard {
        std::array<Button, keyCount> keys;
        Text text;
    };

    struct Mouse {
        Float2 position{0, 0};
        Float2 delta{0, 0};
        Float2 scroll{0, 0};
        std::array<Button, mouseButtonCount> buttons;
    };

    struct Pointer {
        Float2 position{0, 0};
        Float2 delta{0, 0};
        Button press;
    };

    struct Gamepad {
        bool connected = false;
        std::array<float, padAxisCount> axes{};
        std::array<Button, padButtonCount> buttons;
    };

    struct Touch {
        Button press;
        std::int32_t id = 0;
        Float2 position{0, 0};
        Float2 delta{0, 0};
        Float2 startPosition{0, 0};
    };

    struct Touchscreen {
        bool connected = false;
        Touch primaryTouch;
        std::array<Touch, 10> touches;
    };

    Keyboard keyboard;
    Mouse mouse;
    Pointer pointer;
    Gamepad gamepad;
    Touchscreen touchscreen;

    void pointWithMouse() { pointer = {mouse.position, mouse.delta, (*this)[MouseButton::Left]}; }

    const Button& operator[](Key key) const { return keyboard.keys[indexOf(key)]; }
    const Button& operator[](MouseButton button) const { return mouse.buttons[indexOf(button)]; }
    const Button& operator[](PadButton button) const { return gamepad.buttons[indexOf(button)]; }
    float operator[](PadAxis axis) const { return gamepad.axes[indexOf(axis)]; }
};

} // namespace tidepool
