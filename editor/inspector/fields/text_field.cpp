#include "editor/inspector/fields/text_field.h"

#include "editor/widgets/controls.h"

#include <QKeyEvent>
#include <QToolTip>

#include <limits>

namespace tidepool {
namespace {

/// The focus will come back: only a menu or another window has borrowed it.
bool isBorrowed(const QFocusEvent& event)
{
    return event.reason() == Qt::PopupFocusReason || event.reason() == Qt::ActiveWindowFocusReason;
}

} // namespace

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
            QToolTip::showText(mapToGlobal(rect().bottomLeft()), problem, this, {}, 3000);
    }
    m_isBeingEdited = event->reason() == Qt::PopupFocusReason;
    if (!m_isBeingEdited)
        showBrief();
}

void TextField::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape)
        setModified(false);
    if (event->key() == Qt::Key_Escape || event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        clearFocus();
    else
        QLineEdit::keyPressEvent(event);
}

void TextField::contextMenuEvent(QContextMenuEvent* event)
{
    // Unless text is being edited, the row's menu is the one that is wanted.
    if (m_isBeingEdited && (isModified() || hasSelectedText()))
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
