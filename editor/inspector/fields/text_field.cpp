#include "editor/inspector/fields/text_field.h"

#include "editor/theme/colors.h"
#include "editor/widgets/controls.h"

#include <QKeyEvent>
#include <QPainter>
#include <QTimer>

#include <algorithm>
#include <limits>

namespace tidepool {
namespace {

/// The focus will come back: only a menu or another window has borrowed it.
bool isBorrowed(const QFocusEvent& event)
{
    return event.reason() == Qt::PopupFocusReason || event.reason() == Qt::ActiveWindowFocusReason;
}

/// Beside the field, for a while. A tooltip would go with the next move of the focus.
void complainAbout(const QWidget& field, const QString& problem)
{
    constexpr int margin = 6;
    QWidget* window = field.window();
    delete window->findChild<QLabel*>("complaint", Qt::FindDirectChildrenOnly);
    QLabel* label = makeLabel(problem, "notice");
    label->setObjectName("complaint");
    label->setParent(window);
    label->setAttribute(Qt::WA_TransparentForMouseEvents);
    label->setWordWrap(true);
    label->ensurePolished();

    const int width = std::min(300, window->width() - 2 * margin);
    const int height = label->heightForWidth(width);
    const QRect beside(field.mapTo(window, QPoint()), field.size());
    const bool fitsBelow = beside.bottom() + margin + height < window->height();
    label->setGeometry(std::clamp(beside.left(), margin, window->width() - width - margin),
                       fitsBelow ? beside.bottom() + margin : beside.top() - margin - height, width, height);
    label->show();
    QTimer::singleShot(std::chrono::seconds(4), label, &QObject::deleteLater);
}

} // namespace

/// Holds the focus for a field that is not being edited. It is no child of the field, which would then be
/// offered every key.
class TextField::Rest final : public QWidget {
public:
    explicit Rest(TextField& field) : QWidget(field.parentWidget()), m_field(&field)
    {
        setAccessibleName(field.accessibleName());
        setGeometry({field.pos(), QSize(0, 0)});
        show();
    }

    TextField* field() const { return m_field; }

private:
    bool returnToField()
    {
        if (!m_field || !m_field->isVisible())
            return false;
        m_field->setFocus(Qt::TabFocusReason);
        return true;
    }

    bool focusNextPrevChild(bool isForward) override
    {
        return returnToField() ? m_field->focusNextPrevChild(isForward)
                               : QWidget::focusNextPrevChild(isForward);
    }

    void keyPressEvent(QKeyEvent* event) override
    {
        const int key = event->key();
        const bool asksToEdit = key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_F2;
        event->setAccepted(asksToEdit && !event->isAutoRepeat() && returnToField());
    }

    void focusOutEvent(QFocusEvent* event) override
    {
        if (m_field)
            m_field->update();
        if (!isBorrowed(*event))
            deleteLater();
    }

    QPointer<TextField> m_field;
};

TextField::TextField(bool isEditable, Accept accept) : m_accept(std::move(accept))
{
    setReadOnly(!isEditable);
    setMaxLength(std::numeric_limits<int>::max());
}

void TextField::setValueText(const QString& brief, const QString& exact)
{
    m_brief = brief;
    m_exact = exact;
    if (!m_isBeingEdited)
        showBrief();
}

void TextField::resumeTyping(const QString& typed)
{
    m_isBeingEdited = true;
    setText(typed);
    setModified(true);
}

void TextField::rest()
{
    m_rest = new Rest(*this);
    m_rest->setFocus();
    update();
}

TextField* TextField::restingAt(const QWidget* focused)
{
    const auto* rest = dynamic_cast<const Rest*>(focused);
    return rest ? rest->field() : nullptr;
}

QSize TextField::sizeHint() const
{
    return {36, QLineEdit::sizeHint().height()};
}

void TextField::focusInEvent(QFocusEvent* event)
{
    if (!std::exchange(m_isBeingEdited, true) && text() != m_exact) {
        setText(m_exact);
        selectAll();
    }
    QLineEdit::focusInEvent(event);
}

void TextField::focusOutEvent(QFocusEvent* event)
{
    QLineEdit::focusOutEvent(event);
    if (isModified() && isBorrowed(*event))
        return;
    if (isModified()) {
        setModified(false);
        if (const QString problem = m_accept(text()); !problem.isEmpty())
            complainAbout(*this, problem);
    }
    m_isBeingEdited = event->reason() == Qt::PopupFocusReason;
    if (!m_isBeingEdited)
        showBrief();
    // Saving, or a new selection, ends the typing and leaves the focus nowhere.
    QMetaObject::invokeMethod(
        this,
        [this] {
            if (!window()->focusWidget() && isVisible() && window()->windowType() != Qt::Popup)
                rest();
        },
        Qt::QueuedConnection);
}

void TextField::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape)
        setModified(false);
    if (event->key() != Qt::Key_Escape && event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        return QLineEdit::keyPressEvent(event);
    // A popup's next Enter is to close it.
    if (window()->windowType() == Qt::Popup)
        return clearFocus();
    rest();
}

void TextField::paintEvent(QPaintEvent* event)
{
    QLineEdit::paintEvent(event);
    if (!m_rest || !m_rest->hasFocus())
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(colors().faintAccent);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
}

void TextField::contextMenuEvent(QContextMenuEvent* event)
{
    // Unless text is being edited, the row's menu is the one that is wanted.
    const bool isOnSelection = hasSelectedText() && event->reason() == QContextMenuEvent::Mouse;
    if (m_isBeingEdited && (isModified() || isOnSelection))
        QLineEdit::contextMenuEvent(event);
    else
        event->ignore();
}

void TextField::showBrief()
{
    if (text() == m_brief)
        return;
    setText(m_brief);
    setCursorPosition(0);
}

} // namespace tidepool
