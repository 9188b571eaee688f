#include "renderer/host/window_application.h"

#include "core/runtime/live/game_thread.h"
#include "renderer/host/qt_messages.h"
#include "renderer/painting/renderer.h"

#include <QOpenGLContext>
#include <QSurfaceFormat>

#include <clocale>

namespace tidepool {
namespace {

char applicationName[] = "tidepool";
char* applicationArguments[] = {applicationName, nullptr};

/// Sets what must be set before a QApplication is made, and returns the count of its arguments.
int& prepareApplication()
{
    muteRuntimeFolderWarning();
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    QSurfaceFormat::setDefaultFormat(format);
    // Otherwise moving a view to another window would make it a new context.
    QCoreApplication::setAttribute(Qt::AA_ShareOpenGLContexts);
    // A desktop finds our windows' entry by this on Wayland, and by `applicationName` on X11.
    QGuiApplication::setDesktopFileName(applicationName);
    static int count = 1;
    return count;
}

} // namespace

WindowApplication::WindowApplication() : QApplication(prepareApplication(), applicationArguments)
{
    // Qt adopts the user's locale for the C library too, where numbers must not depend on it.
    std::setlocale(LC_NUMERIC, "C");
    const QOpenGLContext* shared = QOpenGLContext::globalShareContext();
    if (!shared || !shared->isValid())
        throw RenderError("this display offers no OpenGL 3.3; check that its graphics driver is installed");
}

WindowApplication::~WindowApplication()
{
    GameThread::awaitDestroyed();
}

} // namespace tidepool
