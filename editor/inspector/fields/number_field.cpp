#include "editor/inspector/fields/number_field.h"

#include "core/ecs/values/comparison.h"
#include "core/ecs/values/printing.h"
#include "editor/inspector/fields/field_editor.h"
#include "editor/inspector/fields/number_entry.h"
#include "editor/inspector/fields/numbers.h"
#include "editor/theme/theme.h"
#include "editor/widgets/wording.h"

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
Value steppedFrom(ValueView start, double amount)
{
    const Type& type = *start.type;
    if (!type.isFloating())
        return addToNumber(start, amount);
    const double number = numberIn(start);
    return numberOfType(type,
                        std::round(((std::isfinite(number) ? number : 0) + amount) * 1000) / 1000 + 0.0);
}

/// Numbers that differ each take the step from where they are.
ValueChange stepOf(const Shown& start, double amount)
{
    return [start, amount](const Former& former) -> Replacement {
        const ValueView from = start.isMixed() ? former.value : start.value();
        if (std::abs(amount) < (from.type->isFloating() ? 1e-6 : 0.5))
            return {Value(from), std::string(former.written)};
        return {steppedFrom(from, amount)};
    };
}

} // namespace

NumberField::NumberField(const Type& type, const FieldContext& context,
                         std::function<void(ValueChange)> commit)
    : TextField(context.isEditable, [this](const QString& text) { return acceptText(text); }),
      m_type(type),
      m_context(context),
      m_commit(std::move(commit)),
      m_shown(Value::zero(type).view()),
      m_dragStep(type.isFloating() ? 0.01 : 0.25)
{
    // A press may begin a drag, so a click gives the focus only when it ends.
    setFocusPolicy(Qt::TabFocus);
    showCursor();
    showNumber();
}

void NumberField::display(const Shown& shown)
{
    const bool isSame = shown.isMixed() == m_shown.isMixed() && shown.written() == m_shown.written() &&
                        areIdentical(shown.value(), m_shown.value());
    if (isMidDrag() || isSame)
        return;
    m_shown = shown;
    showNumber();
}

void NumberField::setAxis(const QString& letter, const ThemeColor& color)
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

bool NumberField::event(QEvent* event)
{
    // No shortcut acts in the middle of a drag.
    if (event->type() != QEvent::ShortcutOverride || !m_drag)
        return TextField::event(event);
    event->accept();
    return true;
}

void NumberField::mousePressEvent(QMouseEvent* event)
{
    if (hasFocus() || event->button() != Qt::LeftButton) {
        TextField::mousePressEvent(event);
        return;
    }
    m_drag = Drag{m_shown, event->position().x()};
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
    if (!m_drag->hasMoved) {
        grabKeyboard(); // For Esc.
        m_context.host->beginGesture();
    }
    change(stepOf(m_drag->start, m_drag->amount));
    m_drag->hasMoved = true;
}

void NumberField::mouseReleaseEvent(QMouseEvent* event)
{
    if (!m_drag) {
        TextField::mouseReleaseEvent(event);
        return;
    }
    const bool isClick = !m_drag->hasMoved;
    endDrag(true);
    if (isClick) {
        setFocus(Qt::MouseFocusReason);
        selectAll();
    }
}

void NumberField::keyPressEvent(QKeyEvent* event)
{
    const bool isStep = event->key() == Qt::Key_Up || event->key() == Qt::Key_Down;
    if (m_drag) {
        if (event->key() == Qt::Key_Escape)
            endDrag(false);
    } else if (isStep && !isReadOnly()) {
        const double step = (m_type.isFloating() ? 0.1 : 1) * speedFor(event->modifiers());
        const std::optional<Value> typed = parseNumber(m_type, text(), locale());
        change(stepOf(typed ? Shown(typed->view()) : m_shown, event->key() == Qt::Key_Up ? step : -step));
        setText(m_shown.isMixed() ? QString() : toQString(printValue(m_shown.value())));
        selectAll();
    } else {
        TextField::keyPressEvent(event);
    }
}

void NumberField::hideEvent(QHideEvent* event)
{
    endDrag(true);
    TextField::hideEvent(event);
}

void NumberField::endDrag(bool isKept)
{
    if (isMidDrag()) {
        releaseKeyboard();
        // A host may have no history to go back in, so it is sent the first number again.
        if (!isKept)
            change(stepOf(m_drag->start, 0));
        m_context.host->endGesture(isKept);
    }
    m_drag.reset();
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
    painter.setPen(m_axisColor.now());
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
    const NumberEntry entry = readNumberEntry(text, m_type, locale(), *m_context.host, m_unit);
    if (entry.change)
        change(entry.change);
    return entry.problem;
}

void NumberField::change(const ValueChange& change)
{
    const ValueChange bounded = [change, minimum = m_minimum, maximum = m_maximum](const Former& former) {
        Replacement replacement = change(former);
        const double number = numberIn(replacement.value.view());
        if (minimum.type() && number < numberIn(minimum.view()))
            replacement = {numberOfType(*former.value.type, numberIn(minimum.view()))};
        if (maximum.type() && number > numberIn(maximum.view()))
            replacement = {numberOfType(*former.value.type, numberIn(maximum.view()))};
        return replacement;
    };
    // It shows at once, though a running game takes a while to report it.
    if (!m_shown.isMixed()) {
        m_shown = Shown(bounded({m_shown.value()}).value.view());
        showNumber();
    }
    m_commit(bounded);
}

void NumberField::showNumber()
{
    const bool showsFormula = !m_shown.isMixed() && isFormula(m_shown.written(), m_type);
    const QString exact = toQString(printValue(m_shown.value()));
    const QString written = toQString(m_shown.written());
    if (std::exchange(m_isFormula, showsFormula) != showsFormula || showsFormula) {
        setLook(this, showsFormula ? "formula" : "");
        setToolTip(showsFormula ? written + " = " + exact : QString());
    }
    setPlaceholderText(m_shown.isMixed() ? mixedMark : "");
    if (m_shown.isMixed()) {
        setValueText({}, {});
        return;
    }
    const int room = width() - 17 - textMargins().left() - textMargins().right();
    if (showsFormula) {
        setValueText(fontMetrics().elidedText(written, Qt::ElideRight, room + 4), written);
        return;
    }
    // Digits are dropped to fit, since a number that is cut off reads as another number.
    QString brief = exact;
    for (int digits = 7; digits > 0 && fontMetrics().horizontalAdvance(brief) > room; --digits)
        brief = QString::number(numberIn(m_shown.value()), 'g', digits);
    setValueText(brief.size() < exact.size() ? brief : exact, exact);
}

void NumberField::showCursor()
{
    setCursor(hasFocus() || isReadOnly() ? Qt::IBeamCursor : Qt::SizeHorCursor);
}

} // namespace tidepool
