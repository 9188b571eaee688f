#include "tests/support/test.h"

#include <QGuiApplication>

int main(int argc, char** argv)
{
    // Qt is there for its fonts. OpenGL comes from EGL, which needs no display.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    return tidepool::runTests(argc, argv);
}
