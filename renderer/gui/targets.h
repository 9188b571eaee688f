#pragma once

#include "core/runtime/draw/geometry.h"
#include "renderer/gui/widget_ids.h"

#include <vector>

namespace tidepool::gui {

/// What the focus can do with something that the pointer can be over.
enum class Focusing : std::uint8_t {
    Never, ///< An area, or a disabled widget.
    Plain,
    KeepsSideways, ///< Left and right change its value, and do not move the focus.
};

struct Target {
    WidgetId id = WidgetId::None;
    Bounds box;
    Focusing focusing = Focusing::Never;
    /// The modal that it lies in, if any.
    WidgetId modal = WidgetId::None;
    /// Of the scroll views around it. The focus reaches what lies outside, and the pointer does not.
    Bounds clip = Bounds::everything();

    Bounds visibleBox() const { return box.intersected(clip); }
};

/// The widgets and areas of one frame, in the order of their calls. Those outside the top modal are
/// out of reach, and no search finds them. A search that finds nothing gives None.
struct Targets {
    std::vector<Target> all;
    WidgetId topModal = WidgetId::None;

    WidgetId topmostAt(Float2 point) const;
    /// Null unless it can have the focus.
    const Target* findFocusable(WidgetId id) const;
    /// The next or the previous one that can have the focus, wrapping; from None, the first or the last.
    WidgetId following(WidgetId from, bool isBackwards) const;
    /// The nearest one that can have the focus, in a direction along one axis.
    WidgetId neighbor(const Target& from, Float2 direction) const;

private:
    bool canFocus(const Target& target) const
    {
        return target.focusing != Focusing::Never && target.modal == topModal;
    }
};

} // namespace tidepool::gui
