#pragma once

#include "renderer/gui/surface.h"

#include <variant>

namespace tidepool::gui {

/// The groups, areas and modals that are open.
///
/// An area's size is known only when it ends. Its panel is filled in then, under its widgets, and
/// if it is anchored and its size changed, all of it is moved to where it belongs.
class Containers {
public:
    using Placement = std::variant<Anchor, Rect>;

    explicit Containers(Surface& surface) : m_surface(&surface) {}

    void beginGroup(CallSite site, LayoutDirection direction);
    void beginArea(CallSite site, const Placement& placement);
    bool beginModal(CallSite site, Anchor anchor);
    void end();
    void endAll();
    /// Forgets those of a frame that never ended.
    void clear();

private:
    /// A moment in the frame's painting and its targets.
    struct Mark {
        DrawMark paint;
        std::size_t targets = 0;
    };

    struct Area {
        Placement placement;
        GuiTheme theme;
        bool isModal = false;
        /// An area is out of the reach of the scroll views around it.
        Bounds outerClip;
        /// Where its widgets were placed.
        Float2 position{0, 0};
        std::size_t target = 0;
        ShapeSlot shadow;
        ShapeSlot panel;
        Mark start;
        Mark content;
        /// The areas inside it, from start to end. They have places of their own, and do not move with it.
        std::vector<std::pair<Mark, Mark>> inner;
    };

    void openArea(WidgetId id, const Placement& placement, bool isModal);
    void closeArea(Float2 contentSize);
    Rect rectOf(const Area& area, Float2 contentSize) const;
    void paintPanel(const Area& area, const Rect& rect);
    Mark mark();
    void shiftSince(const Mark& mark, Float2 offset);

    Surface* m_surface;
    /// For each open container, whether it is an area.
    std::vector<bool> m_isArea;
    std::vector<Area> m_areas;
};

} // namespace tidepool::gui
