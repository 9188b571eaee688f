#include "renderer/gui/edit_box.h"

#include "core/base/utf8.h"
#include "renderer/gui/rects.h"

#include <algorithm>
#include <cmath>

namespace tidepool::gui {

namespace {

constexpr float editBoxPadding = 6;
constexpr float caretWidth = 1;

std::string onOneLine(std::string_view text)
{
    std::string line(text);
    std::ranges::replace(line, '\n', ' ');
    return line;
}

} // namespace

EditBox::EditBox(Surface& surface, const WidgetCall& call, std::string_view label, Widths widths,
                 Focusing focusing)
    : m_surface(surface),
      m_editor(surface.interaction.textEditor()),
      m_input(surface.interaction.input()),
      m_label(label),
      m_id(surface.ids.next(call.site)),
      m_rect(surface.placeLabelled(call, label, widths)),
      m_response(surface.interaction.addWidget(m_id, m_rect.whole, m_rect.control, focusing))
{
    if (m_response.press.didBegin) {
        surface.interaction.focus().give(m_id);
        m_response.isFocused = true;
    }
}

std::optional<EditBox::Outcome> EditBox::update(const std::string& text, TextEditor::Start start)
{
    if (!m_response.isFocused)
        return finish(m_surface.interaction.isDisabled() ? Outcome::Way::Cancelled : Outcome::Way::Left);

    const bool wasTyping = isTyping();
    const bool didClick = m_response.press.didBegin;
    if (!wasTyping) {
        if (!didClick && !isEnterPressed() && m_input.typed.empty())
            return std::nullopt;
        m_editor.begin(m_id, text, start);
    }

    // The click that selects everything is not also to place the caret.
    if (didClick && (wasTyping || start == TextEditor::Start::AtEnd))
        m_editor.beginDrag();
    m_editor.update(m_input.typed, m_editor.isDragging() ? pointedPlace() : std::nullopt);

    if (command() == Command::Cancel)
        return finish(Outcome::Way::Cancelled);
    if (isEnterPressed() && (wasTyping || !m_input.typed.empty()))
        return finish(Outcome::Way::Entered);
    return std::nullopt;
}

void EditBox::paint(std::string_view text)
{
    const GuiTheme& theme = m_surface.theme;
    const Highlight highlight = m_surface.interaction.highlight(m_id, m_response.press, theme.transition);
    Painter painter = m_surface.painter();
    painter.fittedText(m_label, m_rect.label);
    painter.box(m_rect.control, mix(theme.field, theme.fieldHot, highlight.hover), theme.radius);
    if (m_response.isFocused)
        painter.focusRing(m_rect.control, theme.radius);
    if (isTyping())
        paintTyping(painter);
    else
        painter.fittedText(onOneLine(text), textRect());
}

bool EditBox::isEnterPressed() const
{
    return command() == Command::Activate && m_input.key != Key::Space;
}

std::optional<EditBox::Outcome> EditBox::finish(Outcome::Way way)
{
    if (std::optional<std::string> text = m_editor.finish(m_id))
        return Outcome{way, std::move(*text)};
    return std::nullopt;
}

Rect EditBox::textRect() const
{
    return inset(m_rect.control, {editBoxPadding, 0});
}

float EditBox::widthOfFirst(int characters) const
{
    const std::string_view text = m_editor.edit().text;
    return m_surface.measure(onOneLine(text.substr(0, offsetOfCodePoint(text, characters)))).x;
}

std::optional<int> EditBox::pointedPlace() const
{
    if (!m_input.pointer)
        return std::nullopt;
    const float x = m_input.pointer->x - textRect().x + m_editor.scroll();
    // The first character whose middle lies beyond the pointer.
    int low = 0;
    for (int high = countCodePoints(m_editor.edit().text); low < high;) {
        const int middle = (low + high) / 2;
        if ((widthOfFirst(middle) + widthOfFirst(middle + 1)) / 2 < x)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

void EditBox::paintTyping(Painter& painter)
{
    const GuiTheme& theme = m_surface.theme;
    const TextEdit& edit = m_editor.edit();
    const std::string line = onOneLine(edit.text);
    const float caretX = std::round(widthOfFirst(edit.caret));

    Rect rect = textRect();
    painter.clip(cornersOf(inset(rect, {-caretWidth, 0})));
    m_editor.scrollTo(caretX, std::round(m_surface.measure(line).x), rect.width);
    rect.x -= m_editor.scroll();

    const Rect band = inset(rect, {0, std::floor((rect.height - theme.textSize) / 2) - 1});
    painter.fill(slice(band, widthOfFirst(edit.selectionBegin), widthOfFirst(edit.selectionEnd)),
                 theme.accent * Color{1, 1, 1, 0.35F});
    painter.text(line, rect);
    if (m_editor.showsCaret())
        painter.fill(slice(band, caretX, caretX + caretWidth), theme.text);
}

} // namespace tidepool::gui
