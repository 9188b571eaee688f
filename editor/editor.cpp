#include "editor/editor.h"

#include "editor/project/settings/settings_version.h"
#include "editor/theme/theme.h"
#include "editor/window/launcher.h"
#include "renderer/host/interruption.h"
#include "renderer/host/window_application.h"

namespace tidepool {

int runEditor(const std::optional<std::filesystem::path>& path, OpenAs meaning)
{
    const WindowApplication application;
    QApplication::setOrganizationName("tidepool");
    QApplication::setApplicationDisplayName("Tidepool");
    QApplication::setApplicationVersion(TIDEPOOL_VERSION);
    adoptSettings();
    applyTheme();

    const InterruptionCatcher interruption;
    Launcher launcher;
    if (!path)
        launcher.showWelcome();
    else if (meaning == OpenAs::Game)
        launcher.open(*path);
    else
        launcher.openGameOf(*path);
    return QApplication::exec();
}

} // namespace tidepool
