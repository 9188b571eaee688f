#include "editor/widgets/menus.h"

#include <QActionGroup>
#include <QMenu>

namespace tidepool {

QMenu* makePopupMenu(QWidget* parent)
{
    auto* menu = new QMenu(parent);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    return menu;
}

QPoint cornerUnder(const QWidget& button)
{
    return button.mapToGlobal(button.rect().bottomLeft());
}

QAction* addChoice(QActionGroup& group, QAction* choice, bool isChosen)
{
    choice->setCheckable(true);
    choice->setChecked(isChosen);
    return group.addAction(choice);
}

} // namespace tidepool
