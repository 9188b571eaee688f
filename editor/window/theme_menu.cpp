#include "editor/window/theme_menu.h"

#include "editor/theme/icons.h"
#include "editor/theme/switching.h"
#include "editor/widgets/menus.h"

#include <QActionGroup>
#include <QMenu>

namespace tidepool {

void addThemeMenu(QMenu& parent)
{
    QMenu* menu = parent.addMenu(icon("circle-half"), "&Theme");
    auto* themes = new QActionGroup(menu);
    const auto offer = [&](const QString& name, Theme theme) {
        addChoice(*themes, menu->addAction(name, menu, [theme] { switchTheme(theme); }),
                  theme == currentTheme());
    };
    offer("&Dark", Theme::Dark);
    offer("&Light", Theme::Light);
}

} // namespace tidepool
