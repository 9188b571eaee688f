#include "editor/theme/theme.h"
#include "renderer/host/window_application.h"
#include "tests/support/test.h"

#include <QSettings>
#include <QTemporaryDir>

int main(int argc, char** argv)
{
    using namespace tidepool;
    // The user's own recent games and layout stay as they are.
    const QTemporaryDir settings;
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings.path());

    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const WindowApplication application;
    QApplication::setOrganizationName("tidepool-tests");
    QApplication::setQuitOnLastWindowClosed(false);
    applyTheme();

    return runTests(argc, argv);
}
