#include "editor/editor.h"

#include "editor/theme/theme.h"
#include "editor/window/launcher.h"
#include "renderer/host/game_view.h"

#include <QApplication>

#include <clocale>

namespace tidepool {
namespace {

int showWindows(const std::optional<std::filesystem::path>& game)
{
    Launcher launcher;
    if (!game || !launcher.open(*game))
        launcher.showWelcome();
    return QApplication::exec();
}

} // namespace

int runEditor(const std::optional<std::filesystem::path>& game)
{
    GameView::prepareApplication();
    int argumentCount = 1;
    char name[] = "tidepool";
    char* arguments[] = {name, nullptr};
    const QApplication application(argumentCount, arguments);
    // Qt adopts the user's locale for the C library too, where numbers must not depend on it.
    std::setlocale(LC_NUMERIC, "C");
    QApplication::setOrganizationName("tidepool");
    QApplication::setApplicationName("editor");
    QApplication::setApplicationDisplayName("Tidepool");
    QApplication::setApplicationVersion(TIDEPOOL_VERSION);
    GameView::requireOpenGl();
    applyTheme();

    const int status = showWindows(game);
    // A game that winds down still uses Qt's fonts and LLVM, which do not outlast `main`.
    GameThread::awaitDestroyed();
    return status;
}

} // namespace tidepool
