#pragma once

#include "core/ecs/values/type.h"
#include "editor/inspector/fields/text_field.h"

namespace tidepool {

/// A number that is typed after a click, dragged sideways, or stepped with the arrow keys.
/// Shift makes a step ten times larger and Alt ten times smaller.
class NumberField final : public TextField {
public:
    NumberField(const Type& type, bool isEditable, std::function<void(Value)> commit);

    void display(ValueView value);
    /// A coloured letter in front of the number.
    void setAxis(const QString& letter, const QColor& color);
    /// Either may be without a type.
    void setBounds(Value minimum, Value maximum);
    /// What one pixel of dragging adds.
    void setDragStep(double step) { m_dragStep = step; }
    /// Whether a drag has already changed the number.
    bool isMidDrag() const { return m_drag && m_drag->hasMoved; }

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Drag {
        Value start;
        double x = 0;
        double amount = 0;
        bool hasMoved = false;
    };

    QString acceptText(const QString& text);
    void change(Value value);
    void showNumber();
    void showCursor();

    const Type& m_type;
    std::function<void(Value)> m_commit;
    Value m_value;
    Value m_minimum;
    Value m_maximum;
    double m_dragStep;
    std::optional<Drag> m_drag;
    QString m_axis;
    QColor m_axisColor;
};

} // namespace tidepool
