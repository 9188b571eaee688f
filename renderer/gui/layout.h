#pragma once

#include "renderer/gui/widget_ids.h"

#include <unordered_map>
#include <vector>

namespace tidepool::gui {

struct Widths {
    float natural = 0;
    /// When room is short.
    float minimum = 0;
};

/// The room that a widget asks for.
struct Demand {
    Widths widths;
    float height = 0;
    /// In a column, to the width of the widest item.
    bool stretches = false;
};

/// Places widgets one after another in columns and rows.
///
/// A widget is placed before those after it are known, so whatever depends on them comes from
/// what the same container held in the frame before.
class Layout {
public:
    /// Opens the column that holds whatever is outside all areas.
    void beginFrame(float screenWidth);
    /// The other containers must have ended.
    void endFrame();

    Rect place(const Demand& demand, float spacing);
    void addSpace(float size);

    /// A container that is the next item of the current one.
    void beginGroup(WidgetId id, LayoutDirection direction, float spacing);
    /// A column that takes no room in the current container.
    void beginDetached(WidgetId id, Float2 origin, float availableWidth);
    /// Returns the size of the container's content.
    Float2 end();

    /// Zero if the container was not there in the last frame.
    Float2 lastSizeOf(WidgetId id) const { return lastContentOf(id).size; }

private:
    struct Content {
        Float2 size{0, 0};
        Widths widths;
    };

    struct Container {
        WidgetId id = WidgetId::None;
        LayoutDirection direction = LayoutDirection::Column;
        Float2 origin{0, 0};
        float availableWidth = 0;
        Content last;
        /// For a group: the spacing before it.
        std::optional<float> spacingInParent;

        Content content;
        bool hasItems = false;

        Float2 nextPosition(float spacing) const;
        float roomFor(Widths widths) const;
        void add(const Content& item, float spacing);
    };

    Content lastContentOf(WidgetId id) const;

    std::vector<Container> m_open;
    std::unordered_map<WidgetId, Content> m_contents;
    std::unordered_map<WidgetId, Content> m_lastContents;
};

} // namespace tidepool::gui
