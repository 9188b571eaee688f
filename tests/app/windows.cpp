#include "tests/app/windows.h"

#include <xcb/xcb.h>

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <span>
#include <string>

namespace tidepool {
namespace {

template <class Reply>
auto owned(Reply* reply)
{
    return std::unique_ptr<Reply, void (*)(void*)>(reply, std::free);
}

xcb_atom_t atomNamed(xcb_connection_t* display, std::string_view name)
{
    const auto request = xcb_intern_atom(display, 0, static_cast<std::uint16_t>(name.size()), name.data());
    return owned(xcb_intern_atom_reply(display, request, nullptr))->atom;
}

std::string titleOf(xcb_connection_t* display, xcb_window_t window)
{
    const auto request = xcb_get_property(display, 0, window, XCB_ATOM_WM_NAME, XCB_ATOM_ANY, 0, 64);
    const auto title = owned(xcb_get_property_reply(display, request, nullptr));
    if (!title)
        return {};
    return {static_cast<const char*>(xcb_get_property_value(title.get())), title->value_len};
}

xcb_window_t findWindow(xcb_connection_t* display, xcb_window_t top, std::string_view title)
{
    if (titleOf(display, top).starts_with(title))
        return top;
    if (const auto tree = owned(xcb_query_tree_reply(display, xcb_query_tree(display, top), nullptr))) {
        for (const xcb_window_t child : std::span(xcb_query_tree_children(tree.get()), tree->children_len)) {
            if (const xcb_window_t found = findWindow(display, child, title))
                return found;
        }
    }
    return XCB_WINDOW_NONE;
}

xcb_keycode_t keycodeOf(xcb_connection_t* display, xcb_keysym_t symbol)
{
    const xcb_setup_t& setup = *xcb_get_setup(display);
    const auto request =
        xcb_get_keyboard_mapping(display, setup.min_keycode, setup.max_keycode - setup.min_keycode + 1);
    const auto mapping = owned(xcb_get_keyboard_mapping_reply(display, request, nullptr));
    const std::span symbols(xcb_get_keyboard_mapping_keysyms(mapping.get()), mapping->length);
    const auto place = std::ranges::find(symbols, symbol) - symbols.begin();
    return static_cast<xcb_keycode_t>(setup.min_keycode + place / mapping->keysyms_per_keycode);
}

/// It stays open: an X server starts afresh whenever its last client leaves, and drops one that is arriving.
xcb_connection_t* sharedDisplay()
{
    static xcb_connection_t* const display = xcb_connect(nullptr, nullptr);
    return display;
}

struct FoundWindow {
    explicit FoundWindow(std::string_view title)
    {
        if (!xcb_connection_has_error(display))
            id = findWindow(display, xcb_setup_roots_iterator(xcb_get_setup(display)).data->root, title);
    }

    template <class Event>
    bool send(const Event& event) const
    {
        return succeeds(xcb_send_event_checked(display, 0, id, 0, reinterpret_cast<const char*>(&event)));
    }

    bool succeeds(xcb_void_cookie_t request) const { return !owned(xcb_request_check(display, request)); }

    xcb_connection_t* const display = sharedDisplay();
    xcb_window_t id = XCB_WINDOW_NONE;
};

} // namespace

bool hasWindowTitled(std::string_view title)
{
    return FoundWindow(title).id != XCB_WINDOW_NONE;
}

bool pressInWindowTitled(std::string_view title, std::uint32_t keysym, HeldKey held)
{
    const FoundWindow window(title);
    if (window.id == XCB_WINDOW_NONE ||
        !window.succeeds(
            xcb_set_input_focus_checked(window.display, XCB_INPUT_FOCUS_PARENT, window.id, XCB_CURRENT_TIME)))
        return false;
    xcb_key_press_event_t event{};
    event.response_type = XCB_KEY_PRESS;
    event.detail = keycodeOf(window.display, keysym);
    event.event = window.id;
    event.state = static_cast<std::uint16_t>(held);
    const bool isPressed = window.send(event);
    event.response_type = XCB_KEY_RELEASE;
    return isPressed && window.send(event);
}

bool closeWindowTitled(std::string_view title)
{
    const FoundWindow window(title);
    return window.id != XCB_WINDOW_NONE &&
           window.send(xcb_client_message_event_t{
               .response_type = XCB_CLIENT_MESSAGE,
               .format = 32,
               .sequence = 0,
               .window = window.id,
               .type = atomNamed(window.display, "WM_PROTOCOLS"),
               .data = {.data32 = {atomNamed(window.display, "WM_DELETE_WINDOW")}}});
}

} // namespace tidepool
