#include "tests/app/windows.h"

#include <xcb/xcb.h>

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
    if (titleOf(display, top) == title)
        return top;
    if (const auto tree = owned(xcb_query_tree_reply(display, xcb_query_tree(display, top), nullptr))) {
        for (const xcb_window_t child : std::span(xcb_query_tree_children(tree.get()), tree->children_len)) {
            if (const xcb_window_t found = findWindow(display, child, title))
                return found;
        }
    }
    return XCB_WINDOW_NONE;
}

} // namespace

bool closeWindowTitled(std::string_view title)
{
    const std::unique_ptr<xcb_connection_t, void (*)(xcb_connection_t*)> connection(
        xcb_connect(nullptr, nullptr), xcb_disconnect);
    xcb_connection_t* const display = connection.get();
    if (xcb_connection_has_error(display))
        return false;
    const xcb_window_t window =
        findWindow(display, xcb_setup_roots_iterator(xcb_get_setup(display)).data->root, title);
    if (window == XCB_WINDOW_NONE)
        return false;

    const xcb_client_message_event_t message{.response_type = XCB_CLIENT_MESSAGE,
                                             .format = 32,
                                             .sequence = 0,
                                             .window = window,
                                             .type = atomNamed(display, "WM_PROTOCOLS"),
                                             .data = {.data32 = {atomNamed(display, "WM_DELETE_WINDOW")}}};
    const auto sent = xcb_send_event_checked(display, 0, window, 0, reinterpret_cast<const char*>(&message));
    return !owned(xcb_request_check(display, sent));
}

} // namespace tidepool
