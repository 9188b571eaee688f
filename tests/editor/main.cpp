#include "editor/theme/theme.h"
#include "renderer/host/game_view.h"
#include "tests/support/test.h"

#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>

int main(int argc, char** argv)
{
    using namespace tidepool;
    // The user's own recent games and layout stay as they are.
    const QTemporaryDir settings;
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings.path());

    GameView::prepareApplication();
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("tidepool-tests");
    QApplication::setQuitOnLastWindowClosed(false);
    applyTheme();

    const int status = runTests(argc, argv);
    GameThread::awaitDestroyed();
    return status;
}
