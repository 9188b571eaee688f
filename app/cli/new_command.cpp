#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "editor/project/new_game.h"

namespace tidepool {

ExitStatus execute(const NewCommand& command)
{
    if (const auto failure = createGame(command.folder)) {
        printError(*failure);
        return ExitStatus::Failure;
    }
    printResult(fmt::format("Made a game in '{}'.\n", command.folder.string()));
    return ExitStatus::Success;
}

} // namespace tidepool
