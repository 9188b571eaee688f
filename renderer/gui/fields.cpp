#include "renderer/gui/edit_box.h"
#include "renderer/gui/rects.h"
#include "renderer/gui/widgets.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <limits>
#include <utility>

namespace tidepool::gui {

namespace {

constexpr Widths textFieldWidths{180, 96};
/// What one box for a number is like.
struct NumberBox {
    Widths widths;
    double step = 0;
    /// It holds only numbers from 0 to 1.
    bool isShare = false;
};

constexpr NumberBox wholeNumberBox{{90, 48}, 1};
constexpr NumberBox floatBox{{90, 48}, 0.1};
constexpr NumberBox vectorBox{{68, 36}, 0.1};
constexpr NumberBox channelBox{{52, 36}, 0.05, true};

/// Takes blanks around it, a plus sign and a decimal comma too.
template <class Number>
std::optional<Number> parseTypedNumber(std::string text)
{
    text.erase(text.find_last_not_of(' ') + 1);
    text.erase(0, text.find_first_not_of(" +"));
    std::ranges::replace(text, ',', '.');

    Number number{};
    const char* end = text.data() + text.size();
    const std::from_chars_result result = std::from_chars(text.data(), end, number);
    if (result.ec != std::errc{} || result.ptr != end || !std::isfinite(number))
        return std::nullopt;
    return number;
}

int stepped(int value, double step)
{
    using Limits = std::numeric_limits<int>;
    return static_cast<int>(std::clamp<double>(value + step, Limits::min(), Limits::max()));
}

/// Steps from the number as it is written, so that rounding errors do not pile up.
float stepped(float value, double step)
{
    return static_cast<float>(parseTypedNumber<double>(fmt::format("{}", value)).value_or(0) + step);
}

template <class Number>
FieldResult showNumberField(Surface& surface, const WidgetCall& call, std::string_view label, Number& value,
                            const NumberBox& kind)
{
    EditBox box(surface, call, label, kind.widths, Focusing::KeepsSideways);
    const auto outcome = box.update(fmt::format("{}", value), TextEditor::Start::AllSelected);

    std::optional<Number> wanted;
    if (outcome && outcome->way != EditBox::Outcome::Way::Cancelled)
        wanted = parseTypedNumber<Number>(outcome->text);
    else if (!box.isTyping() && (box.command() == Command::Left || box.command() == Command::Right))
        wanted = stepped(value, box.command() == Command::Left ? -kind.step : kind.step);
    if (wanted && kind.isShare)
        wanted = std::clamp<Number>(*wanted, 0, 1);

    const bool isChanged = wanted && std::exchange(value, *wanted) != *wanted;
    box.paint(fmt::format("{}", value));
    return {isChanged, outcome && outcome->way == EditBox::Outcome::Way::Entered};
}

/// Shows the label, and returns the room for `count` boxes in a row.
Rect placeBoxes(Surface& surface, const WidgetCall& call, std::string_view label, std::size_t count,
                Widths box)
{
    const float gap = surface.theme.spacing;
    const auto widthOfAll = [&](float width) { return static_cast<float>(count) * (width + gap) - gap; };
    const LabelledRect rect =
        surface.placeLabelled(call, label, {widthOfAll(box.natural), widthOfAll(box.minimum)});
    surface.painter().fittedText(label, rect.label);
    return rect.control;
}

Rect boxInRow(const Rect& row, std::size_t index, std::size_t count, float gap)
{
    const float pitch = (row.width + gap) / static_cast<float>(count);
    const float left = pitch * static_cast<float>(index);
    return slice(row, std::round(left), std::round(left + pitch - gap));
}

} // namespace

FieldResult showField(Surface& surface, const WidgetCall& call, std::string_view label, std::string& value)
{
    TextEditor& editor = surface.interaction.textEditor();
    EditBox box(surface, call, label, textFieldWidths, Focusing::Plain);
    if (box.isTyping() && box.isFocused())
        editor.replaceText(value);
    const auto outcome = box.update(value, TextEditor::Start::AtEnd);

    FieldResult result{.entered = outcome && outcome->way == EditBox::Outcome::Way::Entered};
    if (box.isTyping())
        result.changed = std::exchange(value, editor.edit().text) != editor.edit().text;
    else if (outcome && result.entered)
        result.changed = std::exchange(value, outcome->text) != outcome->text;
    box.paint(value);
    return result;
}

FieldResult showField(Surface& surface, const WidgetCall& call, std::string_view label, int& value)
{
    return showNumberField(surface, call, label, value, wholeNumberBox);
}

FieldResult showField(Surface& surface, const WidgetCall& call, std::string_view label, float& value)
{
    return showNumberField(surface, call, label, value, floatBox);
}

bool showVectorField(Surface& surface, const WidgetCall& call, std::string_view label, std::span<float> value)
{
    const Rect row = placeBoxes(surface, call, label, value.size(), vectorBox.widths);
    bool isChanged = false;
    for (std::size_t index = 0; index < value.size(); ++index) {
        const Rect box = boxInRow(row, index, value.size(), surface.theme.spacing);
        isChanged |= showNumberField(surface, {call.site, box}, "", value[index], vectorBox).changed;
    }
    return isChanged;
}

bool showColorField(Surface& surface, const WidgetCall& call, std::string_view label, Color& value)
{
    const std::array channels{&value.r, &value.g, &value.b, &value.a};
    constexpr std::size_t boxes = 5;
    const GuiTheme& theme = surface.theme;
    const Rect row = placeBoxes(surface, call, label, boxes, channelBox.widths);
    bool isChanged = false;
    for (std::size_t index = 1; float* channel : channels) {
        const Rect box = boxInRow(row, index++, boxes, theme.spacing);
        isChanged |= showNumberField(surface, {call.site, box}, "", *channel, channelBox).changed;
    }
    surface.painter().fill(boxInRow(row, 0, boxes, theme.spacing), value, theme.radius);
    return isChanged;
}

} // namespace tidepool::gui
