#include "renderer/gui/edit_box.h"
#include "renderer/gui/widgets.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>
#include <utility>

namespace tidepool::gui {

namespace {

constexpr Widths textFieldWidths{180, 96};
constexpr Widths numberFieldWidths{90, 48};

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

int stepped(int value, int direction)
{
    using Limits = std::numeric_limits<int>;
    return value == (direction > 0 ? Limits::max() : Limits::min()) ? value : value + direction;
}

/// Steps from the number as it is written, so that rounding errors do not pile up.
float stepped(float value, int direction)
{
    constexpr double step = 0.1;
    return static_cast<float>(parseTypedNumber<double>(fmt::format("{}", value)).value_or(0) + step * direction);
}

template <class Number>
FieldResult showNumberField(Surface& surface, const WidgetCall& call, std::string_view label, Number& value)
{
    EditBox box(surface, call, label, numberFieldWidths, Focusing::KeepsSideways);
    const auto outcome = box.update(fmt::format("{}", value), TextEditor::Start::AllSelected);

    std::optional<Number> wanted;
    if (outcome && outcome->way != EditBox::Outcome::Way::Cancelled)
        wanted = parseTypedNumber<Number>(outcome->text);
    else if (!box.isTyping() && (box.command() == Command::Left || box.command() == Command::Right))
        wanted = stepped(value, box.command() == Command::Left ? -1 : 1);

    const bool isChanged = wanted && std::exchange(value, *wanted) != *wanted;
    box.paint(fmt::format("{}", value));
    return {isChanged, outcome && outcome->way == EditBox::Outcome::Way::Entered};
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
    return showNumberField(surface, call, label, value);
}

FieldResult showField(Surface& surface, const WidgetCall& call, std::string_view label, float& value)
{
    return showNumberField(surface, call, label, value);
}

} // namespace tidepool::gui
