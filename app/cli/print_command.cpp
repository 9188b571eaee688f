#include "app/cli/commands.h"
#include "app/cli/terminal.h"

namespace tidepool {

ExitStatus execute(const PrintCommand& command)
{
    printResult(command.text);
    return ExitStatus::Success;
}

} // namespace tidepool
