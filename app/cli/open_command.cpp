#include "app/cli/commands.h"
#include "app/cli/display.h"
#include "app/cli/terminal.h"
#include "core/base/file_names.h"
#include "editor/editor.h"
#include "editor/project/enclosing_game.h"

namespace tidepool {
namespace {

/// A scene file or a recording cannot be a game by itself.
bool isPartOfAGame(const std::filesystem::path& path, bool findsGame)
{
    std::error_code ignored;
    return std::filesystem::is_regular_file(path, ignored) &&
           (findsGame || hasExtension(path, ".tprefab") || isRecording(path));
}

} // namespace

ExitStatus execute(const OpenCommand& command)
{
    const bool isPart = command.game && isPartOfAGame(*command.game, command.findsGame);
    if (command.game && !isPart)
        requireGame(*command.game);
    requireDisplay();
    return runEditor(command.game, isPart ? OpenAs::PartOfGame : OpenAs::Game) == 0 ? ExitStatus::Success
                                                                                    : ExitStatus::Failure;
}

} // namespace tidepool
