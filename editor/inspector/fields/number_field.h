#pragma once

#include "editor/inspector/fields/field_context.h"
#include "editor/inspector/fields/shown.h"
#include "editor/inspector/fields/text_field.h"
#include "editor/theme/colors.h"

namespace tidepool {

/// A number that is typed after a click, dragged sideways, or stepped with the arrow keys.
/// Shift makes a step ten times larger and Alt ten times smaller.
class NumberField final : public TextField {
public:
    NumberField(const Type& type, const FieldContext& context, std::function<void(ValueChange)> commit);

    void display(const Shown& shown);
    /// A coloured letter in front of the number.
    void setAxis(const QString& letter, const ThemeColor& color);
    /// Either may be without a type.
    void setBounds(Value minimum, Value maximum);
    /// What one pixel of dragging adds.
    void setDragStep(double step) { m_dragStep = step; }
    /// See readNumberEntry.
    void setUnit(double unit) { m_unit = unit; }
    /// Whether a drag has already changed the number.
    bool isMidDrag() const { return m_drag && m_drag->hasMoved; }

protected:
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Drag {
        Shown start;
        double x = 0;
        double amount = 0;
        bool hasMoved = false;
    };

    QString acceptText(const QString& text);
    void change(const ValueChange& change);
    void endDrag(bool isKept);
    void showNumber();
    void showCursor();

    const Type& m_type;
    const FieldContext& m_context;
    std::function<void(ValueChange)> m_commit;
    Shown m_shown;
    bool m_isFormula = false;
    double m_unit = 1;
    Value m_minimum;
    Value m_maximum;
    double m_dragStep;
    std::optional<Drag> m_drag;
    QString m_axis;
    ThemeColor m_axisColor;
};

} // namespace tidepool
