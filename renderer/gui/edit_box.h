#pragma once

#include "renderer/gui/surface.h"

namespace tidepool::gui {

/// One call of a field: a label, and a box in which text can be typed.
class EditBox {
public:
    /// How typing ended in this frame.
    struct Outcome {
        enum class Way : std::uint8_t { Entered, Cancelled, Left };

        Way way;
        std::string text;
    };

    EditBox(Surface& surface, const WidgetCall& call, std::string_view label, Widths widths,
            Focusing focusing);

    bool isTyping() const { return m_editor.field() == m_id; }
    bool isFocused() const { return m_response.isFocused; }
    Command command() const { return m_response.command; }

    /// Begins, carries on or ends the typing. It begins with `text`.
    std::optional<Outcome> update(const std::string& text, TextEditor::Start start);
    /// `text` is shown unless the player is typing.
    void paint(std::string_view text);

private:
    bool isEnterPressed() const;
    std::optional<Outcome> finish(Outcome::Way way);
    Rect textRect() const;
    float widthOfFirst(int characters) const;
    std::optional<int> pointedPlace() const;
    void paintTyping(Painter& painter);

    Surface& m_surface;
    TextEditor& m_editor;
    const FrameInput& m_input;
    std::string_view m_label;
    WidgetId m_id;
    LabelledRect m_rect;
    Response m_response;
};

} // namespace tidepool::gui
