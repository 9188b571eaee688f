#include "app/cli/commands.h"
#include "app/cli/display.h"
#include "app/cli/terminal.h"
#include "editor/editor.h"

namespace tidepool {

ExitStatus execute(const OpenCommand& command)
{
    if (command.game)
        requireGame(*command.game);
    requireDisplay();
    return runEditor(command.game) == 0 ? ExitStatus::Success : ExitStatus::Failure;
}

} // namespace tidepool
