#pragma once

#include "renderer/gui/surface.h"

#include <vector>

namespace tidepool::gui {

/// The scroll views that are open.
///
/// How much there is to scroll is known only when a view ends. So it moves then, the inner before the
/// outer, and its widgets follow in the next frame.
class ScrollViews {
public:
    explicit ScrollViews(Surface& surface) : m_surface(&surface) {}

    void beginFrame();
    void begin(CallSite site, const Rect& rect, Float2 offset);
    void end(Float2& offset);

private:
    struct View {
        CallSite site{};
        Rect rect;
        Bounds outerClip;
        /// Its own, which those of its widgets follow.
        std::size_t firstTarget = 0;
    };

    const Target* findInside(const View& view, WidgetId id) const;
    Float2 followFocus(const View& view, Float2 offset);
    /// Returns the offset along that axis, which dragging the bar changes.
    float showBar(const View& view, int axis, float offset, float range);

    Surface* m_surface;
    std::vector<View> m_open;
    /// The pixels of this frame's turn of the wheel that no view has used.
    Float2 m_wheel{0, 0};
    /// How far the views that have ended will move the widget that gained the focus.
    Float2 m_focusShift{0, 0};
};

} // namespace tidepool::gui
