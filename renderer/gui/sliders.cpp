#include "renderer/gui/rects.h"
#include "renderer/gui/widgets.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <type_traits>
#include <utility>

namespace tidepool::gui {

namespace {

constexpr Widths trackWidths{180, 40};
constexpr float sliderValueWidth = 56;
constexpr float railHeight = 6;
constexpr float thumbWidth = 10;
constexpr double floatSliderSteps = 20;

/// In doubles, which hold every int and the distance between any two floats.
template <class Number>
struct SliderRange {
    double min;
    double max;

    /// From 0 at `min` to 1 at `max`.
    float placeOf(double value) const
    {
        const double place = (value - min) / (max - min);
        return place > 0 ? static_cast<float>(std::min(place, 1.0)) : 0;
    }

    double step() const
    {
        return std::is_integral_v<Number> ? std::copysign(1.0, max - min) : (max - min) / floatSliderSteps;
    }

    /// Returns whether that changed the value.
    bool set(Number& value, double wanted) const
    {
        if (!std::isfinite(wanted) || !std::isfinite(max - min))
            return false;
        wanted = std::clamp(wanted, std::min(min, max), std::max(min, max));
        const auto result = static_cast<Number>(std::is_integral_v<Number> ? std::round(wanted) : wanted);
        return std::exchange(value, result) != result;
    }
};

std::string sliderText(int value)
{
    return fmt::format("{}", value);
}

std::string sliderText(float value)
{
    const std::string text = fmt::format("{:.2f}", value);
    return text == "-0.00" ? "0.00" : text;
}

void paintTrack(Painter& painter, const GuiTheme& theme, const Rect& track, float place, float hover,
                bool isFocused)
{
    const float middle = track.y + std::round(track.height / 2);
    const float thumbHeight = std::min(std::round(theme.textSize / 2) * 2 + 2, track.height);
    const Rect rail{track.x, middle - railHeight / 2, track.width, railHeight};
    const Rect thumb{track.x + std::round(place * (track.width - thumbWidth)), middle - thumbHeight / 2,
                     thumbWidth, thumbHeight};

    // Nothing lies under the thumb, where it would show through a faded one.
    painter.clip({{thumb.x + thumbWidth, -Bounds::infinity}, Float2(Bounds::infinity)});
    painter.box(rail, mix(theme.control, theme.hot, hover), theme.radius);
    painter.clip({Float2(-Bounds::infinity), {thumb.x, Bounds::infinity}});
    painter.box(rail, theme.accent, theme.radius);
    painter.clip(Bounds::everything());
    painter.box(thumb, theme.text, theme.radius);
    if (isFocused)
        painter.focusRing(thumb, theme.radius);
}

template <class Number>
bool showRange(Surface& surface, const WidgetCall& call, std::string_view label, Number& value,
               SliderRange<Number> range)
{
    const WidgetId id = surface.ids.next(call.site);
    // The value's column grows with the text, as it would otherwise cover the track.
    const float valueWidth =
        std::ceil(sliderValueWidth * std::max(surface.theme.textSize / GuiTheme{}.textSize, 1.0F));
    const LabelledRect rect = surface.placeLabelled(
        call, label, {trackWidths.natural + valueWidth, trackWidths.minimum + valueWidth});
    const Rect track = slice(rect.control, 0, std::max(rect.control.width - valueWidth, thumbWidth));
    const Response response = surface.interaction.addWidget(id, rect.whole, track, Focusing::KeepsSideways);

    bool isChanged = false;
    if (response.press.isHeld) {
        const float place = surface.interaction.behaviors().slide(id, track.x + thumbWidth / 2,
                                                                  track.x + track.width - thumbWidth / 2);
        isChanged = range.set(value, std::lerp(range.min, range.max, double{place}));
    } else if (response.command == Command::Left || response.command == Command::Right) {
        isChanged =
            range.set(value, value + (response.command == Command::Left ? -range.step() : range.step()));
    }

    const Press looks{.isHovered = response.press.isHovered || response.press.isHeld};
    const Highlight highlight = surface.interaction.highlight(id, looks, surface.theme.transition);
    Painter painter = surface.painter();
    painter.fittedText(label, rect.label);
    paintTrack(painter, surface.theme, track, range.placeOf(value), highlight.hover, response.isFocused);
    painter.text(sliderText(value), rect.control, Anchor::MiddleRight);
    return isChanged;
}

} // namespace

bool showSlider(Surface& surface, const WidgetCall& call, std::string_view label, float& value, float min,
                float max)
{
    return showRange(surface, call, label, value, {min, max});
}

bool showSlider(Surface& surface, const WidgetCall& call, std::string_view label, int& value, int min,
                int max)
{
    return showRange(surface, call, label, value, {static_cast<double>(min), static_cast<double>(max)});
}

} // namespace tidepool::gui
