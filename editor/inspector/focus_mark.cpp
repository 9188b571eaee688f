#include "editor/inspector/focus_mark.h"

#include "editor/inspector/fields/field_editor.h"
#include "editor/inspector/fields/text_field.h"

#include <QLineEdit>

namespace tidepool {
namespace {

QWidgetList controlsOf(const QWidget& row)
{
    QWidgetList controls = row.findChildren<QWidget*>();
    controls.removeIf([](const QWidget* each) { return (each->focusPolicy() & Qt::TabFocus) == 0; });
    return controls;
}

} // namespace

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
    QWidget* resting = TextField::restingAt(focused);
    m_isResting = resting != nullptr;
    m_control = controlsOf(*row).indexOf(resting ? resting : focused);
    if (auto* field = qobject_cast<QLineEdit*>(focused); field && field->isModified()) {
        m_typed = field->text();
        field->setModified(false);
    }
    focused->clearFocus();
}

void FocusMark::restoreIn(const QWidget& panel) const
{
    const auto* row = m_address.isEmpty() ? nullptr : panel.findChild<QWidget*>(m_address);
    QWidget* control = row ? controlsOf(*row).value(m_control) : nullptr;
    if (!control)
        return;
    auto* field = dynamic_cast<TextField*>(control);
    if (field && m_isResting)
        return field->rest();
    control->setFocus();
    if (field && m_typed)
        field->resumeTyping(*m_typed);
}

} // namespace tidepool
