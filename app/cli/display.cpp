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

void watchForDeadDisplay(QtMsgType type, const QMessageLogContext& context, const QString& message)
{
    if (message.startsWith("could not connect to display")) {
        printError(fmt::format("the display '{}' does not answer; {}", qgetenv("DISPLAY").toStdString(),
                               windowlessAdvice));
        std::_Exit(static_cast<int>(ExitStatus::Failure));
    }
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
