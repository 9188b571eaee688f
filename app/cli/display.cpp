#include "app/cli/display.h"

#include "app/cli/commands.h"
#include "app/cli/terminal.h"

#include <QString>
#include <QtGlobal>

#include <cstdlib>

namespace tidepool {
namespace {

constexpr std::string_view windowlessAdvice = "'tidepool run' with --frames or --ticks needs none";

QtMessageHandler usualMessageHandler = nullptr;

/// What Qt has said of each way to a display that it tried. It is no news if another way works.
QString& platformComplaints()
{
    static QString complaints;
    return complaints;
}

bool isAboutPlatform(const QString& message)
{
    return message.startsWith("could not connect to display") ||
           message.startsWith("Failed to create wl_display") || message.contains("Qt platform plugin");
}

std::string packageOfPlugin(const QString& plugin)
{
    return plugin.startsWith("wayland") ? "qt6-wayland" : "qt6-qpa-plugins";
}

std::string whyNoPlatform(const QString& complaints)
{
    if (complaints.contains("could not connect to display") && !qEnvironmentVariableIsEmpty("DISPLAY"))
        return fmt::format("the display '{}' does not answer", qgetenv("DISPLAY").toStdString());
    if (complaints.contains("wl_display")) {
        return fmt::format("the Wayland display '{}' does not answer",
                           qEnvironmentVariable("WAYLAND_DISPLAY", "wayland-0").toStdString());
    }
    const QString plugin = complaints.section('"', 1, 1);
    if (qEnvironmentVariable("QT_QPA_PLATFORM").contains(plugin)) {
        return fmt::format("Qt cannot load its platform plugin '{}', which QT_QPA_PLATFORM asks for",
                           plugin.toStdString());
    }
    return fmt::format("Qt cannot load its platform plugin '{}' (on Debian: {})", plugin.toStdString(),
                       packageOfPlugin(plugin));
}

[[noreturn]] void endWithoutWindow(const std::string& why)
{
    printError(fmt::format("{}; {}", why, windowlessAdvice));
    std::_Exit(static_cast<int>(ExitStatus::Failure));
}

/// Qt aborts once a fatal message has been handled.
void watchForDeadDisplay(QtMsgType type, const QMessageLogContext& context, const QString& message)
{
    if (type == QtFatalMsg && isAboutPlatform(message))
        endWithoutWindow(whyNoPlatform(platformComplaints()));
    if (type == QtFatalMsg &&
        (message.contains("GLX") || message.contains("EGL") || message.contains("no screens")))
        endWithoutWindow(
            fmt::format("this display cannot be drawn on ({})", message.simplified().toStdString()));
    if (isAboutPlatform(message))
        platformComplaints() += message + '\n';
    else
        usualMessageHandler(type, context, message);
}

} // namespace

void requireDisplay()
{
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY"))
        throw std::runtime_error(
            fmt::format("there is no display to open a window on; {}", windowlessAdvice));
    usualMessageHandler = qInstallMessageHandler(watchForDeadDisplay);
}

} // namespace tidepool
