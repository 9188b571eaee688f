#include "renderer/gui/rects.h"
#include "renderer/gui/widgets.h"

#include <algorithm>
#include <cmath>

namespace tidepool::gui {

namespace {

constexpr float buttonPadding = 20;
constexpr float toggleGap = 8;

} // namespace

void showLabel(Surface& surface, const WidgetCall& call, std::string_view text, std::optional<float> size)
{
    GuiTheme theme = surface.theme;
    theme.textSize = usableLength(size.value_or(theme.textSize));
    const Float2 row = surface.rowSizeOf(text, theme.textSize);
    const Rect rect = surface.place(call, {.widths = {row.x, row.x}, .height = row.y});
    surface.painter(theme).text(text, rect);
}

bool showButton(Surface& surface, const WidgetCall& call, std::string_view text)
{
    const GuiTheme& theme = surface.theme;
    const WidgetId id = surface.ids.next(call.site);
    const Float2 row = surface.rowSizeOf(text, theme.textSize);
    const Rect rect = surface.place(
        call,
        {.widths = {row.x + buttonPadding, row.x + buttonPadding / 2}, .height = row.y, .stretches = true});
    const Response response = surface.interaction.addWidget(id, rect, rect, Focusing::Plain);
    const Highlight highlight = surface.interaction.highlight(id, response.press, theme.transition);

    Painter painter = surface.painter();
    painter.box(rect, mix(mix(theme.control, theme.hot, highlight.hover), theme.pressed, highlight.press),
                theme.radius);
    if (response.isFocused)
        painter.focusRing(rect, theme.radius);
    painter.fittedText(text, rect, Anchor::MiddleCenter);
    return response.isActivated();
}

bool showToggle(Surface& surface, const WidgetCall& call, std::string_view text, bool& value)
{
    const GuiTheme& theme = surface.theme;
    const WidgetId id = surface.ids.next(call.site);
    const Float2 row = surface.rowSizeOf(text, theme.textSize);
    const float side = std::round(theme.textSize);
    const float width = text.empty() ? side : side + toggleGap + row.x;
    const Rect rect = surface.place(call, {.widths = {width, width}, .height = row.y, .stretches = true});
    const Response response = surface.interaction.addWidget(id, rect, rect, Focusing::Plain);
    const Highlight highlight = surface.interaction.highlight(id, response.press, theme.transition);
    if (response.isActivated())
        value = !value;

    const Rect box{rect.x, rect.y + std::round((rect.height - side) / 2), side, side};
    const float radius = std::min(theme.radius, side / 4);
    Painter painter = surface.painter();
    painter.box(box, mix(theme.control, theme.hot, highlight.hover), radius);
    if (value)
        painter.fill(inset(box, Float2(std::round(side / 5))), theme.accent, radius / 2);
    if (response.isFocused)
        painter.focusRing(box, radius);
    painter.text(text, slice(rect, side + toggleGap, rect.width));
    return response.isActivated();
}

ControlState showControl(Surface& surface, CallSite site, const Rect& rect)
{
    const WidgetId id = surface.ids.next(site);
    const Response response = surface.interaction.addWidget(id, rect, rect, Focusing::Plain);
    const Highlight highlight = surface.interaction.highlight(id, response.press, surface.theme.transition);
    if (response.isFocused)
        surface.interaction.noteFocusedControl(id);
    const Animation focus{Animation::Pace::Steady, response.isFocused ? 1.0F : 0.0F,
                          surface.theme.transition};
    return {.hovered = response.press.isHovered,
            .pressed = response.press.isHeld,
            .focused = response.isFocused,
            .clicked = response.isActivated(),
            .down = response.press.didBegin,
            .up = response.isReleased,
            .cancelled = response.isReleased && !response.press.didClick,
            .position = surface.interaction.input().pointer.value_or(Float2(-1)),
            .hover = highlight.hover,
            .press = highlight.press,
            .focus = surface.animations.advance(id, focus)};
}

} // namespace tidepool::gui
