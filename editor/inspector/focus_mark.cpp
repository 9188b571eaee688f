#include "editor/inspector/focus_mark.h"

#include "editor/inspector/fields/field_editor.h"
#include "editor/inspector/fields/text_field.h"

#include <QLineEdit>

namespace tidepool {

FocusMark::FocusMark(const QWidget& panel)
{
    // The window remembers it even while another program is in front, as when that changes the code.
    QWidget* focused = panel.window()->focusWidget();
    const QWidget* row = panel.isAncestorOf(focused) ? focused : nullptr;
    while (row && !dynamic_cast<const FieldEditor*>(row))
        row = row->parentWidget();
    if (!row)
        return;
    m_address = row->objectName();
    m_control = row->findChildren<QWidget*>().indexOf(focused);
    if (auto* field = qobject_cast<QLineEdit*>(focused); field && field->isModified()) {
        m_typed = field->text();
        field->setModified(false);
    }
    focused->clearFocus();
}

void FocusMark::restoreIn(const QWidget& panel) const
{
    const auto* row = m_address.isEmpty() ? nullptr : panel.findChild<QWidget*>(m_address);
    QWidget* control = row ? row->findChildren<QWidget*>().value(m_control) : nullptr;
    if (!control)
        return;
    control->setFocus();
    if (auto* field = dynamic_cast<TextField*>(control); field && m_typed)
        field->resumeTyping(*m_typed);
}

} // namespace tidepool
