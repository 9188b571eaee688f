#include "renderer/host/physical_keys.h"

#include <QKeyEvent>
#include <linux/input-event-codes.h>

#include <iterator>

namespace tidepool {

namespace {

struct KeyCodes {
    Key key;
    quint32 linuxCode;
    Qt::Key usKey;
};

constexpr KeyCodes keyCodes[] = {
    {Key::A, KEY_A, Qt::Key_A},
    {Key::B, KEY_B, Qt::Key_B},
    {Key::C, KEY_C, Qt::Key_C},
    {Key::D, KEY_D, Qt::Key_D},
    {Key::E, KEY_E, Qt::Key_E},
    {Key::F, KEY_F, Qt::Key_F},
    {Key::G, KEY_G, Qt::Key_G},
    {Key::H, KEY_H, Qt::Key_H},
    {Key::I, KEY_I, Qt::Key_I},
    {Key::J, KEY_J, Qt::Key_J},
    {Key::K, KEY_K, Qt::Key_K},
    {Key::L, KEY_L, Qt::Key_L},
    {Key::M, KEY_M, Qt::Key_M},
    {Key::N, KEY_N, Qt::Key_N},
    {Key::O, KEY_O, Qt::Key_O},
    {Key::P, KEY_P, Qt::Key_P},
    {Key::Q, KEY_Q, Qt::Key_Q},
    {Key::R, KEY_R, Qt::Key_R},
    {Key::S, KEY_S, Qt::Key_S},
    {Key::T, KEY_T, Qt::Key_T},
    {Key::U, KEY_U, Qt::Key_U},
    {Key::V, KEY_V, Qt::Key_V},
    {Key::W, KEY_W, Qt::Key_W},
    {Key::X, KEY_X, Qt::Key_X},
    {Key::Y, KEY_Y, Qt::Key_Y},
    {Key::Z, KEY_Z, Qt::Key_Z},
    {Key::Digit0, KEY_0, Qt::Key_0},
    {Key::Digit1, KEY_1, Qt::Key_1},
    {Key::Digit2, KEY_2, Qt::Key_2},
    {Key::Digit3, KEY_3, Qt::Key_3},
    {Key::Digit4, KEY_4, Qt::Key_4},
    {Key::Digit5, KEY_5, Qt::Key_5},
    {Key::Digit6, KEY_6, Qt::Key_6},
    {Key::Digit7, KEY_7, Qt::Key_7},
    {Key::Digit8, KEY_8, Qt::Key_8},
    {Key::Digit9, KEY_9, Qt::Key_9},
    {Key::F1, KEY_F1, Qt::Key_F1},
    {Key::F2, KEY_F2, Qt::Key_F2},
    {Key::F3, KEY_F3, Qt::Key_F3},
    {Key::F4, KEY_F4, Qt::Key_F4},
    {Key::F5, KEY_F5, Qt::Key_F5},
    {Key::F6, KEY_F6, Qt::Key_F6},
    {Key::F7, KEY_F7, Qt::Key_F7},
    {Key::F8, KEY_F8, Qt::Key_F8},
    {Key::F9, KEY_F9, Qt::Key_F9},
    {Key::F10, KEY_F10, Qt::Key_F10},
    {Key::F11, KEY_F11, Qt::Key_F11},
    {Key::F12, KEY_F12, Qt::Key_F12},
    {Key::Space, KEY_SPACE, Qt::Key_Space},
    {Key::Enter, KEY_ENTER, Qt::Key_Return},
    {Key::Escape, KEY_ESC, Qt::Key_Escape},
    {Key::Tab, KEY_TAB, Qt::Key_Tab},
    {Key::Backspace, KEY_BACKSPACE, Qt::Key_Backspace},
    {Key::Insert, KEY_INSERT, Qt::Key_Insert},
    {Key::Delete, KEY_DELETE, Qt::Key_Delete},
    {Key::Home, KEY_HOME, Qt::Key_Home},
    {Key::End, KEY_END, Qt::Key_End},
    {Key::PageUp, KEY_PAGEUP, Qt::Key_PageUp},
    {Key::PageDown, KEY_PAGEDOWN, Qt::Key_PageDown},
    {Key::UpArrow, KEY_UP, Qt::Key_Up},
    {Key::DownArrow, KEY_DOWN, Qt::Key_Down},
    {Key::LeftArrow, KEY_LEFT, Qt::Key_Left},
    {Key::RightArrow, KEY_RIGHT, Qt::Key_Right},
    {Key::LeftShift, KEY_LEFTSHIFT, Qt::Key_Shift},
    {Key::RightShift, KEY_RIGHTSHIFT, Qt::Key_Shift},
    {Key::LeftCtrl, KEY_LEFTCTRL, Qt::Key_Control},
    {Key::RightCtrl, KEY_RIGHTCTRL, Qt::Key_Control},
    {Key::LeftAlt, KEY_LEFTALT, Qt::Key_Alt},
    {Key::RightAlt, KEY_RIGHTALT, Qt::Key_AltGr},
    {Key::CapsLock, KEY_CAPSLOCK, Qt::Key_CapsLock},
    {Key::Minus, KEY_MINUS, Qt::Key_Minus},
    {Key::Equals, KEY_EQUAL, Qt::Key_Equal},
    {Key::LeftBracket, KEY_LEFTBRACE, Qt::Key_BracketLeft},
    {Key::RightBracket, KEY_RIGHTBRACE, Qt::Key_BracketRight},
    {Key::Backslash, KEY_BACKSLASH, Qt::Key_Backslash},
    {Key::Semicolon, KEY_SEMICOLON, Qt::Key_Semicolon},
    {Key::Quote, KEY_APOSTROPHE, Qt::Key_Apostrophe},
    {Key::Comma, KEY_COMMA, Qt::Key_Comma},
    {Key::Period, KEY_DOT, Qt::Key_Period},
    {Key::Slash, KEY_SLASH, Qt::Key_Slash},
    {Key::Backquote, KEY_GRAVE, Qt::Key_QuoteLeft},
    {Key::Numpad0, KEY_KP0, Qt::Key_0},
    {Key::Numpad1, KEY_KP1, Qt::Key_1},
    {Key::Numpad2, KEY_KP2, Qt::Key_2},
    {Key::Numpad3, KEY_KP3, Qt::Key_3},
    {Key::Numpad4, KEY_KP4, Qt::Key_4},
    {Key::Numpad5, KEY_KP5, Qt::Key_5},
    {Key::Numpad6, KEY_KP6, Qt::Key_6},
    {Key::Numpad7, KEY_KP7, Qt::Key_7},
    {Key::Numpad8, KEY_KP8, Qt::Key_8},
    {Key::Numpad9, KEY_KP9, Qt::Key_9},
    {Key::NumpadEnter, KEY_KPENTER, Qt::Key_Enter},
    {Key::NumpadPlus, KEY_KPPLUS, Qt::Key_Plus},
    {Key::NumpadMinus, KEY_KPMINUS, Qt::Key_Minus},
    {Key::NumpadMultiply, KEY_KPASTERISK, Qt::Key_Asterisk},
    {Key::NumpadDivide, KEY_KPSLASH, Qt::Key_Slash},
    {Key::NumpadPeriod, KEY_KPDOT, Qt::Key_Period},
};
static_assert(std::size(keyCodes) == keyCount);

/// X11 and Wayland both report the kernel's code plus this.
constexpr quint32 scanCodeOffset = 8;

} // namespace

std::optional<Key> physicalKey(const QKeyEvent& event)
{
    const bool isOnNumpad = event.modifiers().testFlag(Qt::KeypadModifier) || event.key() == Qt::Key_Enter;
    for (const KeyCodes& codes : keyCodes) {
        const bool matches = event.nativeScanCode() > scanCodeOffset
                                 ? event.nativeScanCode() == codes.linuxCode + scanCodeOffset
                                 : event.key() == codes.usKey && isOnNumpad == (codes.key >= Key::Numpad0);
        if (matches)
            return codes.key;
    }
    return std::nullopt;
}

} // namespace tidepool
