#pragma once

#include "tests/editor/open_editor.h"

#include <QDockWidget>
#include <QTabWidget>

namespace tidepool {

/// Brings each panel of the window forward in turn, and calls `visit(title, panel)`.
template <class Visit>
void visitEveryPanel(const OpenEditor& editor, Visit visit)
{
    for (QDockWidget* dock : editor.window()->findChildren<QDockWidget*>()) {
        dock->show();
        dock->raise();
        settleLayouts();
        visit(dock->objectName(), *dock->widget());
    }
    auto* centre = editor.find<QTabWidget>();
    for (int tab = 0; tab < centre->count(); ++tab) {
        centre->setCurrentIndex(tab);
        settleLayouts();
        visit(centre->tabText(tab), *centre->widget(tab));
    }
}

} // namespace tidepool
