#include "tests/bench/editor/saving.h"

#include "editor/project/workspace.h"
#include "editor/widgets/wording.h"
#include "editor/window/launcher.h"
#include "editor/window/main_window.h"
#include "tests/bench/runner/samples.h"
#include "tests/bench/workloads/large_game.h"

#include <QElapsedTimer>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>
#include <fmt/core.h>

#include <fstream>
#include <stdexcept>

namespace tidepool {
namespace {

constexpr int savePatienceMs = 120'000;

void awaitOrThrow(const std::function<bool()>& condition, const char* failure)
{
    if (!QTest::qWaitFor(condition, savePatienceMs))
        throw std::runtime_error(failure);
}

void saveMainFile(const std::filesystem::path& game, const std::string& code)
{
    std::ofstream(game / "main.tide") << "settings { startScene = Copy0.Beach; }\n" << code;
}

/// `edit` gives the text to save in each round.
void timeSaves(const char* name, Workspace& workspace, const std::function<std::string(std::size_t)>& edit)
{
    Samples whole;
    double compiledMs = 0;
    constexpr std::size_t saves = 9;
    for (std::size_t round = 0; round < saves; ++round) {
        // No one saves again before the optimiser is done.
        awaitOrThrow([&] { return workspace.game().report().status.isOptimized; }, "the game does not play");
        QSignalSpy reloaded(&workspace.game(), &RunningGame::reloaded);
        QElapsedTimer clock;
        QObject::connect(&workspace.project(), &Project::compiled, &reloaded,
                         [&] { compiledMs += static_cast<double>(clock.elapsed()) / saves; });
        whole.take([&] {
            clock.start();
            saveMainFile(workspace.project().path(), edit(round));
            if (!reloaded.wait(savePatienceMs))
                throw std::runtime_error("the game was not reloaded");
        });
    }
    fmt::print("  {:<36}{:>9.0f} ms{:>9.0f} ms until compiled, on average\n", name,
               whole.medianSeconds() * 1e3, compiledMs);
}

std::string newNumber(std::size_t round)
{
    return fmt::format("singleton Tally {{ int marks; }}\nsystem Mark(mut Tally t) {{ t.marks += {}; }}\n",
                       round);
}

} // namespace

void timeSavesToRunningCode()
{
    const QTemporaryDir folder;
    writeLargeGame(toPath(folder.path()), 1);
    saveMainFile(toPath(folder.path()), "");
    Launcher launcher;
    if (!launcher.open(toPath(folder.path())))
        throw std::runtime_error("the game did not open");
    Workspace& workspace = static_cast<MainWindow*>(launcher.window())->workspace();
    workspace.game().play();
    awaitOrThrow([&] { return workspace.game().report().status.tick > 0; }, "the game did not start");

    timeSaves("a new number, painted in software", workspace, newNumber);
    // A virtual display has no graphics card, so painting the game takes both cores from the compiler.
    launcher.window()->setUpdatesEnabled(false);
    timeSaves("a new field", workspace,
              [](std::size_t round) { return fmt::format("singleton Tally {{ int marks{}; }}\n", round); });
    timeSaves("a new number in a system", workspace, newNumber);
}

} // namespace tidepool
