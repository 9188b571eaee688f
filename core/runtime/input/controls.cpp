#include "core/runtime/input/controls.h"

#include <iterator>

namespace tidepool {

std::span<const std::string_view> keyNames()
{
    // clang-format off
    static constexpr std::string_view names[] = {
        "a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l", "m", "n", "o", "p", "q", "r", "s", "t",
        "u", "v", "w", "x", "y", "z", "digit0", "digit1", "digit2", "digit3", "digit4", "digit5", "digit6",
        "digit7", "digit8", "digit9", "f1", "f2", "f3", "f4", "f5", "f6", "f7", "f8", "f9", "f10", "f11",
        "f12", "space", "enter", "escape", "tab", "backspace", "insert", "delete", "home", "end", "pageUp",
        "pageDown", "upArrow", "downArrow", "leftArrow", "rightArrow", "leftShift", "rightShift",
        "leftCtrl", "rightCtrl", "leftAlt", "rightAlt", "capsLock", "minus", "equals", "leftBracket",
        "rightBracket", "backslash", "semicolon", "quote", "comma", "period", "slash", "backquote",
        "numpad0", "numpad1", "numpad2", "numpad3", "numpad4", "numpad5", "numpad6", "numpad7", "numpad8",
        "numpad9", "numpadEnter", "numpadPlus", "numpadMinus", "numpadMultiply", "numpadDivide",
        "numpadPeriod",
    };
    // clang-format on
    static_assert(std::size(names) == keyCount);
    return names;
}

std::span<const std::string_view> mouseButtonNames()
{
    static constexpr std::string_view names[] = {"left", "right", "middle", "back", "forward"};
    static_assert(std::size(names) == mouseButtonCount);
    return names;
}

std::span<const std::string_view> padButtonNames()
{
    // clang-format off
    static constexpr std::string_view names[] = {
        "buttonSouth", "buttonEast", "buttonWest", "buttonNorth", "leftShoulder", "rightShoulder",
        "leftStickButton", "rightStickButton", "start", "select", "dpad.up", "dpad.down", "dpad.left",
        "dpad.right",
    };
    // clang-format on
    static_assert(std::size(names) == padButtonCount);
    return names;
}

} // namespace tidepool
