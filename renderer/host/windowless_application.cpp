#include "renderer/host/windowless_application.h"

#include "renderer/host/qt_messages.h"

#include <array>
#include <clocale>

namespace tidepool {

std::unique_ptr<QGuiApplication> makeWindowlessApplication()
{
    if (QCoreApplication::instance())
        return nullptr;
    muteRuntimeFolderWarning();
    qunsetenv("QT_QPA_PLATFORMTHEME"); // A desktop's theme would open the display.
    static char name[] = "tidepool";
    static char option[] = "-platform";
    static char platform[] = "offscreen";
    static std::array<char*, 4> arguments;
    static int count = 0;
    arguments = {name, option, platform, nullptr};
    count = 3;
    auto application = std::make_unique<QGuiApplication>(count, arguments.data());
    std::setlocale(LC_NUMERIC, "C"); // Qt has adopted the user's, and widgets print numbers with it.
    return application;
}

} // namespace tidepool
