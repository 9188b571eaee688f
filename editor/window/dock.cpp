#include "editor/window/dock.h"

#include "editor/theme/icons.h"
#include "editor/theme/theme.h"
#include "editor/widgets/controls.h"

#include <QAction>
#include <QBoxLayout>
#include <QToolButton>

namespace tidepool {

Dock::Dock(const QString& title, const QString& iconName, QWidget* panel, QWidget* parent)
    : QDockWidget(title, parent)
{
    setObjectName(title);
    setLook(panel, "panel");
    setWidget(panel);

    QAction* closeDock = makeAction(icon("x", colors().faintText), "Close " + title, {}, this);
    connect(closeDock, &QAction::triggered, this, &QWidget::close);

    auto* bar = new QWidget;
    setLook(bar, "dockTitle");
    QBoxLayout* row = makeRow(bar, {10, 3, 4, 2}, 7);
    row->addWidget(new IconLabel(icon(iconName), 13));
    row->addWidget(makeLabel(title, "title"), 1);
    row->addWidget(makeToolButton(closeDock));
    setTitleBarWidget(bar);
}

} // namespace tidepool
