#include "renderer/gui/surface.h"

#include "renderer/gui/rects.h"

#include <glm/common.hpp>

#include <algorithm>

namespace tidepool::gui {

namespace {

constexpr float rowPadding = 12;
constexpr float labelColumnWidth = 130;

} // namespace

Float2 Surface::rowSizeOf(std::string_view text, float textSize) const
{
    return glm::ceil(canvas->measureText(text, textSize, theme.font)) + Float2(0, rowPadding);
}

Rect Surface::place(const WidgetCall& call, const Demand& demand)
{
    return call.rect ? *call.rect : layout.place(demand, theme.spacing);
}

LabelledRect Surface::placeLabelled(const WidgetCall& call, std::string_view label, Widths control)
{
    const Float2 size = rowSizeOf(label, theme.textSize);
    Widths column;
    if (!label.empty()) {
        column.minimum = size.x + 2 * theme.spacing;
        column.natural = std::max(column.minimum, labelColumnWidth);
    }

    const Rect rect =
        place(call, {.widths = {column.natural + control.natural, column.minimum + control.minimum},
                     .height = size.y,
                     .stretches = true});
    float split = std::clamp(rect.width - control.natural, column.minimum, column.natural);
    // In a rect too small for both, the label is cut off so that the control can still be used.
    split = std::min(split, std::max(rect.width - control.minimum, rect.width / 2));
    return {rect, slice(rect, 0, split), slice(rect, split, rect.width)};
}

} // namespace tidepool::gui
