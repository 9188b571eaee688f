#include "editor/hierarchy/name_field.h"

#include "editor/widgets/controls.h"

#include <QEvent>

#include <algorithm>

namespace tidepool {

NameField::NameField(SavedName savedName, QWidget* parent)
    : QLineEdit(parent), m_savedName(std::move(savedName)), m_hint(makeLabel({}, "hint"))
{
    setObjectName("entityName");
    setAccessibleName("Name");
    m_hint->setObjectName("savedName");
    m_hint->setParent(parent);
    m_hint->hide();
    connect(this, &QLineEdit::textChanged, this, &NameField::showHint);
}

NameField::~NameField()
{
    delete m_hint;
}

bool NameField::event(QEvent* event)
{
    if (event->type() == QEvent::Move || event->type() == QEvent::Show)
        showHint();
    else if (event->type() == QEvent::Hide && m_hint)
        m_hint->hide();
    return QLineEdit::event(event);
}

void NameField::showHint()
{
    const QString saved = m_savedName(text());
    m_hint->setText("Saved as " + saved);
    m_hint->adjustSize();
    const QSize room = parentWidget()->size();
    const int below = geometry().bottom() + 2;
    m_hint->move(std::max(0, std::min(x(), room.width() - m_hint->width())),
                 below + m_hint->height() <= room.height() ? below : y() - m_hint->height() - 1);
    m_hint->setVisible(!isHidden() && saved != text());
    m_hint->raise();
}

} // namespace tidepool
