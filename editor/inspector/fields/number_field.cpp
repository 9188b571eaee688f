#include "editor/inspector/fields/number_field.h"

#include "core/ecs/values/comparison.h"
#include "core/ecs/values/printing.h"
#include "editor/inspector/fields/numbers.h"
#include "editor/theme/theme.h"
#include "editor/widgets/controls.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace tidepool {
namespace {

constexpr double pixelsBeforeDrag = 4;
constexpr int axisLetterWidth = 11;

double speedFor(Qt::KeyboardModifiers modifiers)
{
    return modifiers.testFlag(Qt::ShiftModifier) ? 10 : modifiers.testFlag(Qt::AltModifier) ? 0.1 : 1;
}

/// Stepping 0.3 by 0.1 should give 0.4, and not the float next to it.
Value steppedFrom(const Value& start, double amount)
{
    const Type& type = *start.type();
    if (!type.isFloating())
        return addToNumber(start.view(), amount);
    const double number = numberIn(start.view());
    return numberOfType(type,
                        std::round(((std::isfinite(number) ? number : 0) + amount) * 1000) / 1000 + 0.0);
}

} // namespace

NumberField::NumberField(const Type& type, bool isEditable, std::function<void(Value)> commit)
    : TextField(isEditable, [this](const QString& text) { return acceptText(text); }),
      m_type(type),
      m_commit(std::move(commit)),
      m_value(Value::zero(type)),
      m_dragStep(type.isFloating() ? 0.01 : 0.25)
{
    // A press may begin a drag, so a click gives the focus only when it ends.
    setFocusPolicy(Qt::TabFocus);
    showCursor();
    showNumber();
}

void NumberField::display(ValueView value)
{
    if (isMidDrag() || areIdentical(value, m_value.view()))
        return;
    m_value = Value(value);
    showNumber();
}

void NumberField::setAxis(const QString& letter, const QColor& color)
{
    m_axis = letter;
    m_axisColor = color;
    setTextMargins(axisLetterWidth, 0, -3, 0);
}

void NumberField::setBounds(Value minimum, Value maximum)
{
    m_minimum = std::move(minimum);
    m_maximum = std::move(maximum);
}

void NumberField::mousePressEvent(QMouseEvent* event)
{
    if (hasFocus() || event->button() != Qt::LeftButton) {
        TextField::mousePressEvent(event);
        return;
    }
    m_drag = Drag{m_value, event->position().x()};
}

void NumberField::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_drag) {
        TextField::mouseMoveEvent(event);
        return;
    }
    const double moved = event->position().x() - m_drag->x;
    if (isReadOnly() || (!m_drag->hasMoved && std::abs(moved) < pixelsBeforeDrag))
        return;
    m_drag->x = event->position().x();
    m_drag->amount += moved * m_dragStep * speedFor(event->modifiers());
    change(steppedFrom(m_drag->start, m_drag->amount));
    if (!std::exchange(m_drag->hasMoved, true))
        grabKeyboard(); // For Esc.
}

void NumberField::mouseReleaseEvent(QMouseEvent* event)
{
    const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt);
    if (!drag) {
        TextField::mouseReleaseEvent(event);
    } else if (drag->hasMoved) {
        releaseKeyboard();
    } else {
        setFocus(Qt::MouseFocusReason);
        selectAll();
    }
}

void NumberField::keyPressEvent(QKeyEvent* event)
{
    const bool isStep = event->key() == Qt::Key_Up || event->key() == Qt::Key_Down;
    if (m_drag) {
        if (event->key() != Qt::Key_Escape)
            return;
        releaseKeyboard();
        change(std::exchange(m_drag, std::nullopt)->start);
    } else if (isStep && !isReadOnly()) {
        const double step = (m_type.isFloating() ? 0.1 : 1) * speedFor(event->modifiers());
        change(steppedFrom(parseNumber(m_type, text(), locale()).value_or(m_value),
                           event->key() == Qt::Key_Up ? step : -step));
        setText(toQString(printValue(m_value.view())));
        selectAll();
    } else {
        TextField::keyPressEvent(event);
    }
}

void NumberField::focusInEvent(QFocusEvent* event)
{
    TextField::focusInEvent(event);
    showCursor();
}

void NumberField::focusOutEvent(QFocusEvent* event)
{
    TextField::focusOutEvent(event);
    showCursor();
}

void NumberField::paintEvent(QPaintEvent* event)
{
    TextField::paintEvent(event);
    QPainter painter(this);
    painter.setPen(m_axisColor);
    painter.setFont(interfaceFont(11, QFont::DemiBold));
    painter.drawText(QRect(4, 0, axisLetterWidth + 2, height()), Qt::AlignCenter, m_axis);
}

void NumberField::resizeEvent(QResizeEvent* event)
{
    TextField::resizeEvent(event);
    showNumber();
}

QString NumberField::acceptText(const QString& text)
{
    const std::optional<Value> number = parseNumber(m_type, text, locale());
    if (!number)
        return QString("'%1' is not a number that fits the type %2.").arg(text, toQString(m_type.name));
    change(*number);
    return {};
}

void NumberField::change(Value value)
{
    if (m_minimum.type() && numberIn(value.view()) < numberIn(m_minimum.view()))
        value = numberOfType(m_type, numberIn(m_minimum.view()));
    if (m_maximum.type() && numberIn(value.view()) > numberIn(m_maximum.view()))
        value = numberOfType(m_type, numberIn(m_maximum.view()));
    m_value = value;
    showNumber();
    m_commit(std::move(value));
}

void NumberField::showNumber()
{
    // Digits are dropped to fit, since a number that is cut off reads as another number.
    const QString exact = toQString(printValue(m_value.view()));
    const int room = width() - 17 - textMargins().left() - textMargins().right();
    QString brief = exact;
    for (int digits = 7; digits > 0 && fontMetrics().horizontalAdvance(brief) > room; --digits)
        brief = QString::number(numberIn(m_value.view()), 'g', digits);
    setValueText(brief.size() < exact.size() ? brief : exact, exact);
}

void NumberField::showCursor()
{
    setCursor(hasFocus() || isReadOnly() ? Qt::IBeamCursor : Qt::SizeHorCursor);
}

} // namespace tidepool
