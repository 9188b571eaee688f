#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

namespace tidepool {

// Each enum here is in the order of the fields in the prelude's devices.tide.

/// A key's physical position, named for what it types on a US keyboard.
// clang-format off
enum class Key : std::uint8_t {
    A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z, Digit0, Digit1, Digit2,
    Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9, F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11,
    F12, Space, Enter, Escape, Tab, Backspace, Insert, Delete, Home, End, PageUp, PageDown, UpArrow,
    DownArrow, LeftArrow, RightArrow, LeftShift, RightShift, LeftCtrl, RightCtrl, LeftAlt, RightAlt,
    CapsLock, Minus, Equals, LeftBracket, RightBracket, Backslash, Semicolon, Quote, Comma, Period, Slash,
    Backquote, Numpad0, Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8, Numpad9,
    NumpadEnter, NumpadPlus, NumpadMinus, NumpadMultiply, NumpadDivide, NumpadPeriod,
};
// clang-format on
inline constexpr std::size_t keyCount = static_cast<std::size_t>(Key::NumpadPeriod) + 1;

enum class MouseButton : std::uint8_t { Left, Right, Middle, Back, Forward };
inline constexpr std::size_t mouseButtonCount = static_cast<std::size_t>(MouseButton::Forward) + 1;

enum class PadButton : std::uint8_t {
    South,
    East,
    West,
    North,
    LeftShoulder,
    RightShoulder,
    LeftStick,
    RightStick,
    Start,
    Select,
    DpadUp,
    DpadDown,
    DpadLeft,
    DpadRight,
};
inline constexpr std::size_t padButtonCount = static_cast<std::size_t>(PadButton::DpadRight) + 1;

/// Sticks go from -1 to 1 with y up, triggers from 0 to 1.
enum class PadAxis : std::uint8_t { LeftX, LeftY, RightX, RightY, LeftTrigger, RightTrigger };
inline constexpr std::size_t padAxisCount = static_cast<std::size_t>(PadAxis::RightTrigger) + 1;

constexpr std::size_t indexOf(Key key)
{
    return static_cast<std::size_t>(key);
}
constexpr std::size_t indexOf(MouseButton button)
{
    return static_cast<std::size_t>(button);
}
constexpr std::size_t indexOf(PadButton button)
{
    return static_cast<std::size_t>(button);
}
constexpr std::size_t indexOf(PadAxis axis)
{
    return static_cast<std::size_t>(axis);
}

// What games and input scripts call the controls, indexed by their enums.
std::span<const std::string_view> keyNames();
std::span<const std::string_view> mouseButtonNames();
std::span<const std::string_view> padButtonNames();

} // namespace tidepool
