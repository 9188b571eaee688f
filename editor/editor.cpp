#include "editor/editor.h"

#include "editor/theme/theme.h"
#include "editor/window/launcher.h"
#include "renderer/host/window_application.h"

namespace tidepool {

int runEditor(const std::optional<std::filesystem::path>& game)
{
    const WindowApplication application;
    QApplication::setOrganizationName("tidepool");
    QApplication::setApplicationName("editor");
    QApplication::setApplicationDisplayName("Tidepool");
    QApplication::setApplicationVersion(TIDEPOOL_VERSION);
    applyTheme();

    Launcher launcher;
    if (!game || !launcher.open(*game))
        launcher.showWelcome();
    return QApplication::exec();
}

} // namespace tidepool
