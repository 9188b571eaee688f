#include "editor/widgets/empty_state.h"

#include "editor/theme/icons.h"
#include "editor/widgets/controls.h"

#include <QBoxLayout>
#include <QEvent>

namespace tidepool {

EmptyState::EmptyState(const QString& iconName, QWidget* covered)
    : QWidget(covered), m_label(makeLabel({}, "muted"))
{
    m_label->setObjectName("emptyState");
    m_label->setAlignment(Qt::AlignCenter);
    m_label->setWordWrap(true);

    QBoxLayout* column = makeColumn(this, {20, 4, 20, 4}, 10);
    column->setSizeConstraint(QLayout::SetNoConstraint);
    column->addStretch();
    column->addWidget(new IconLabel(icon(iconName, colors().faintText), 26), 0, Qt::AlignHCenter);
    column->addWidget(m_label);
    column->addStretch();

    setAttribute(Qt::WA_TransparentForMouseEvents);
    covered->installEventFilter(this);
    hide();
}

void EmptyState::setText(const QString& text)
{
    m_label->setText(text);
    if (isHidden() != text.isEmpty()) {
        setVisible(!text.isEmpty());
        raise();
    }
}

bool EmptyState::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        setGeometry(parentWidget()->rect());
    return false;
}

} // namespace tidepool
