#include "renderer/gui/text_editor.h"

#include "core/base/utf8.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace tidepool::gui {

void TextEditor::beginFrame(const FrameInput& input, float dt)
{
    m_isDragging &= input.isPointerDown;
    m_sinceCaretMoved += dt;
    m_wasUpdated = false;
    m_leftField = WidgetId::None;
}

void TextEditor::endFrame()
{
    if (m_field != WidgetId::None && !m_wasUpdated)
        finish(m_field);
}

bool TextEditor::showsCaret() const
{
    constexpr float blinkPeriod = 1.1F;
    return std::fmod(m_sinceCaretMoved, blinkPeriod) < blinkPeriod * 0.6F;
}

void TextEditor::begin(WidgetId field, std::string text, Start start)
{
    m_leftField = std::exchange(m_field, field);
    m_leftText = std::move(m_edit.text);

    const int end = countCodePoints(text);
    m_edit = {std::move(text), end, start == Start::AllSelected ? 0 : end, end};
    m_scroll = m_sinceCaretMoved = 0;
    m_behaviors->beginEdit(m_edit);
}

void TextEditor::replaceText(const std::string& text)
{
    if (text == m_edit.text)
        return;
    const int end = countCodePoints(text);
    const int caret = m_edit.caret == countCodePoints(m_edit.text) ? end : std::min(m_edit.caret, end);
    m_edit = {text, caret, caret, caret};
    m_behaviors->beginEdit(m_edit);
}

void TextEditor::update(std::string_view typed, std::optional<int> pointedPlace)
{
    if (!m_behaviors->isEditActive())
        m_behaviors->beginEdit(m_edit);
    const TextEdit before = std::exchange(m_edit, m_behaviors->continueEdit(typed, pointedPlace));
    trimTo(std::max(byteLimit, before.text.size()));
    if (m_edit.caret != before.caret || m_edit.text != before.text)
        m_sinceCaretMoved = 0;
    m_wasUpdated = true;
}

std::optional<std::string> TextEditor::finish(WidgetId field)
{
    if (field == m_field) {
        m_field = WidgetId::None;
        m_behaviors->endEdit();
        return std::move(m_edit.text);
    }
    if (field == m_leftField) {
        m_leftField = WidgetId::None;
        return std::move(m_leftText);
    }
    return std::nullopt;
}

void TextEditor::scrollTo(float caretX, float textWidth, float boxWidth)
{
    m_scroll = std::min({m_scroll, caretX, textWidth - boxWidth});
    m_scroll = std::max({m_scroll, caretX - boxWidth, 0.0F});
}

/// What was just typed or pasted lies before the caret, so that is what goes.
void TextEditor::trimTo(std::size_t size)
{
    if (m_edit.text.size() <= size)
        return;
    const std::size_t end = offsetOfCodePoint(m_edit.text, m_edit.caret);
    std::size_t begin = end;
    while (m_edit.caret > 0 && m_edit.text.size() - (end - begin) > size)
        begin = offsetOfCodePoint(m_edit.text, --m_edit.caret);
    m_edit.text.erase(begin, end - begin);
    m_edit.selectionBegin = m_edit.selectionEnd = m_edit.caret;
    m_behaviors->beginEdit(m_edit);
}

} // namespace tidepool::gui
