#include "editor/project/reloading.h"

#include "core/runtime/reload/replaying.h"
#include "core/runtime/reload/same_game.h"
#include "editor/project/documents.h"
#include "editor/project/project.h"
#include "editor/project/running_game.h"

#include <algorithm>

namespace tidepool {
namespace {

/// Null if the program has no such file.
const std::string* compiledTextOf(const Program& program, const std::filesystem::path& path)
{
    const std::optional<FileId> id = findFileAt(*program.sources, path);
    return id ? &(*program.sources)[*id].text() : nullptr;
}

bool areSameTexts(const std::string* left, const std::string* right)
{
    return left && right ? *left == *right : left == right;
}

/// A game may have been started with unsaved edits. Those may stay, but no others may come in.
bool bringsOnlySavedText(const Program& newest, const Program& running, const Documents& documents)
{
    const std::vector<std::filesystem::path> modified = documents.modifiedFiles();
    const auto isAsItRuns = [&](const std::filesystem::path& path) {
        return areSameTexts(compiledTextOf(newest, path), compiledTextOf(running, path));
    };
    const auto isCaughtUp = [&](FileId id) {
        const SourceFile& file = (*newest.sources)[id];
        const std::string* latest =
            file.origin() == SourceOrigin::Game ? documents.latestText(file.path()) : nullptr;
        return !latest || *latest == file.text() || std::ranges::count(modified, file.path()) > 0;
    };
    return std::ranges::all_of(modified, isAsItRuns) &&
           std::ranges::all_of(newest.sources->ids(), isCaughtUp);
}

} // namespace

void reloadOnSave(Documents& documents, Project& project, RunningGame& game)
{
    const auto reloadIfSaved = [&documents, &project, &game] {
        if (!game.isOutOfDate() || project.hasErrors())
            return;
        const Program& newest = *project.lastGoodProgram();
        const Program* running = game.report().program.get();
        if (running ? !areSameGame(newest, *running) && bringsOnlySavedText(newest, *running, documents)
                    : !documents.isModified())
            game.reload();
    };
    // Text that was typed here is mostly compiled before it is saved, so the save need not wait for anything.
    QObject::connect(&documents, &Documents::stateChanged, &game, reloadIfSaved);
    QObject::connect(&project, &Project::compiled, &game, reloadIfSaved);
    QObject::connect(&game, &RunningGame::reloaded, &game, reloadIfSaved, Qt::QueuedConnection);
}

void restartAndReplay(RunningGame& game)
{
    if (!game.acceptsEdits() || game.report().history.serial == 0)
        return game.restart();
    // That leaves the fault behind.
    if (game.state() == PlayState::Faulted)
        game.seek(game.report().history.position);
    game.change(replayFromStart);
}

} // namespace tidepool
