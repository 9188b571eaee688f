#pragma once

#include "core/runtime/gui/gui_theme.h"
#include "core/runtime/input/input_claims.h"
#include "core/runtime/input/input_event.h"

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace tidepool {

class Canvas;

struct GuiFrame {
    /// Already begun. Widgets paint into its GUI layer.
    Canvas& canvas;
    float dt = 0;
    /// What happened since the last frame.
    std::span<const InputEvent> events;
    /// If so, the arrows and the stick are the match's, and do not start moving the focus.
    bool matchReadsDevices = false;
    /// Widgets look as usual, but notice nothing.
    bool isInert = false;
};

/// Which call of the game's this is: a hash of its place in the code, the calls that led there,
/// and the entity that the view runs for.
enum class CallSite : std::uint64_t {};

struct WidgetCall {
    CallSite site{};
    /// Nothing if the layout is to place it.
    std::optional<Rect> rect;
};

/// Laid out as Tide's `GUIControl`.
struct ControlState {
    bool hovered = false;
    bool pressed = false;
    bool focused = false;
    bool clicked = false;
    bool down = false;
    bool up = false;
    bool cancelled = false;
    Float2 position{0, 0};
    float hover = 0;
    float press = 0;
    float focus = 0;
};

/// The room that a game asks the layout for.
struct Reservation {
    Float2 size{0, 0};
    float minimumWidth = 0;
    bool stretches = false;
};

/// A number on its way to a target.
struct Animation {
    enum class Pace : std::uint8_t { Easing, Steady };

    Pace pace = Pace::Easing;
    float target = 0;
    float seconds = 0;
    /// Where it starts, if it was not there in the last frame.
    float from = 0;
};

struct FieldResult {
    bool changed = false;
    /// Enter ended the typing in this frame.
    bool entered = false;
};

enum class LayoutDirection : std::int32_t { Column, Row };

/// The immediate-mode GUI of one game, behind the prelude's `GUI` and `GUILayout`.
///
/// The game's thread calls it, between `beginFrame` and `endFrame`. Any value is safe to pass, and
/// a frame may end with blocks still open, as it does after a fault.
class Gui {
public:
    virtual ~Gui() = default;

    virtual void beginFrame(const GuiFrame& frame) = 0;
    /// The calls that follow are this view's.
    virtual void beginView(ViewId view) = 0;
    virtual void endFrame() = 0;
    /// As of the last frame that ended.
    virtual const InputClaims& claims() const = 0;

    // Widgets. Those with a value return whether they changed it.

    virtual void label(const WidgetCall& call, std::string_view text, std::optional<float> size) = 0;
    virtual bool button(const WidgetCall& call, std::string_view text) = 0;
    virtual bool toggle(const WidgetCall& call, std::string_view text, bool& value) = 0;
    virtual bool slider(const WidgetCall& call, std::string_view label, float& value, float min,
                        float max) = 0;
    virtual bool slider(const WidgetCall& call, std::string_view label, int& value, int min, int max) = 0;
    virtual FieldResult field(const WidgetCall& call, std::string_view label, std::string& value) = 0;
    virtual FieldResult field(const WidgetCall& call, std::string_view label, int& value) = 0;
    virtual FieldResult field(const WidgetCall& call, std::string_view label, float& value) = 0;
    virtual bool vectorField(const WidgetCall& call, std::string_view label, std::span<float> value) = 0;
    virtual bool colorField(const WidgetCall& call, std::string_view label, Color& value) = 0;
    virtual ControlState control(CallSite site, const Rect& rect) = 0;
    virtual float animate(CallSite site, const Animation& animation) = 0;

    // Layout.

    virtual void space(float size) = 0;
    virtual Rect reserve(const Reservation& reservation) = 0;
    virtual void beginGroup(CallSite site, LayoutDirection direction) = 0;
    virtual void beginArea(CallSite site, Anchor anchor) = 0;
    virtual void beginArea(CallSite site, const Rect& rect) = 0;
    /// Returns false, and begins nothing, if the player dismisses it.
    virtual bool beginModal(CallSite site, Anchor anchor) = 0;
    /// Ends the innermost group, area or modal.
    virtual void endContainer() = 0;
    virtual void beginScroll(CallSite site, const Rect& rect, Float2 offset) = 0;
    /// Moves `offset` as the player asks, and keeps it within the content.
    virtual void endScroll(Float2& offset) = 0;
    /// What the open scroll views leave to be seen.
    virtual Bounds clip() const = 0;

    // What holds for the widgets that follow.

    virtual const GuiTheme& theme() const = 0;
    virtual void setTheme(const GuiTheme& theme) = 0;
    virtual void beginDisabled(bool isDisabled) = 0;
    virtual void endDisabled() = 0;
    virtual void beginKey(std::uint64_t key) = 0;
    virtual void endKey() = 0;
    /// Lets the arrows start moving the focus in the next frame, even while the match reads them.
    virtual void navigate() = 0;
    virtual void focusNext() = 0;
    virtual void clearFocus() = 0;

    // Both keep a device to the calling view in the next frame.
    virtual void claimPointer(const Bounds& place) = 0;
    virtual void claimKeyboard() = 0;

    /// Asks for the next frame. `claims` tells whether it was granted.
    virtual void lockCursor() = 0;
    virtual void copyToClipboard(std::string_view text) = 0;
};

} // namespace tidepool
