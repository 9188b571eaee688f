#pragma once

#include "renderer/gui/behaviors.h"

namespace tidepool::gui {

/// The typing that is under way, in at most one field.
class TextEditor {
public:
    /// Typing stops here. Text that was longer to begin with is kept, and can only shrink.
    static constexpr std::size_t byteLimit = 255;

    enum class Start : std::uint8_t { AtEnd, AllSelected };

    explicit TextEditor(Behaviors& behaviors) : m_behaviors(&behaviors) {}

    void beginFrame(const FrameInput& input, float dt);
    /// Ends the typing in a field that was not shown.
    void endFrame();

    WidgetId field() const { return m_field; }
    const TextEdit& edit() const { return m_edit; }
    bool showsCaret() const;

    void begin(WidgetId field, std::string text, Start start);
    /// Takes over text that the game changed.
    void replaceText(const std::string& text);
    void update(std::string_view typed, std::optional<int> pointedPlace);
    /// Ends the typing in `field` and returns its text, also if typing began elsewhere in this
    /// frame. Nothing if there was none.
    std::optional<std::string> finish(WidgetId field);

    /// The pointer places the caret, and selects until it is released.
    void beginDrag() { m_isDragging = true; }
    bool isDragging() const { return m_isDragging; }

    /// How far the text is moved to the left.
    float scroll() const { return m_scroll; }
    /// Scrolls no more than it takes to keep the caret within a box of `boxWidth`.
    void scrollTo(float caretX, float textWidth, float boxWidth);

private:
    void trimTo(std::size_t size);

    Behaviors* m_behaviors;
    WidgetId m_field = WidgetId::None;
    TextEdit m_edit;
    bool m_wasUpdated = false;
    bool m_isDragging = false;
    float m_scroll = 0;
    float m_sinceCaretMoved = 0;

    WidgetId m_leftField = WidgetId::None;
    std::string m_leftText;
};

} // namespace tidepool::gui
