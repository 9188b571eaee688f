#include "editor/window/theme_menu.h"

#include "editor/theme/icons.h"
#include "editor/theme/switching.h"

#include <QActionGroup>
#include <QMenu>

namespace tidepool {

void addThemeMenu(QMenu& parent)
{
    QMenu* menu = parent.addMenu(icon("circle-half"), "&Theme");
    auto* themes = new QActionGroup(menu);
    const auto offer = [&](const QString& name, Theme theme) {
        QAction* action = themes->addAction(menu->addAction(name, menu, [theme] { switchTheme(theme); }));
        action->setCheckable(true);
        action->setChecked(theme == currentTheme());
    };
    offer("&Dark", Theme::Dark);
    offer("&Light", Theme::Light);
}

} // namespace tidepool
