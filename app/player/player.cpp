#include "app/player/player.h"

#include "app/cli/terminal.h"
#include "app/player/reloader.h"
#include "core/runtime/recording/replay.h"
#include "renderer/host/game_view.h"
#include "renderer/host/interruption.h"
#include "renderer/host/window_application.h"

#include <QShortcut>
#include <fmt/core.h>

#include <cstdio>
#include <utility>

namespace tidepool {

namespace {

void printPlayerLog(const GameReport& report)
{
    if (report.droppedLogLines > 0)
        printError(fmt::format("{} lines of the log came too fast to show", report.droppedLogLines));
    for (const LogLine& line : report.log)
        printMessage(line.text + '\n');
}

/// What ended the game, as lines for the terminal; empty while it runs.
std::string failureOf(const GameReport& report)
{
    if (report.fault)
        return render(report.fault->diagnostic(), *report.program->sources);
    return report.error.empty() ? "" : fmt::format("tidepool: {}\n", report.error);
}

void followReplay(GameThread& thread, const GameReport& report, Replay& replay)
{
    for (const Reply& reply : report.replies)
        reply();
    // The game pauses itself where it differs from the recording.
    if (!report.pauseReason.empty())
        thread.resume();
    thread.change([&replay](Game& game) {
        replay.follow(game);
        return replay.isOver() ? Reply([] { QApplication::exit(); }) : Reply();
    });
}

} // namespace

bool runPlayer(const LoadedGame& game, const GameOptions& options, WindowSize size, const std::string& title,
               const PlayerRun& run)
{
    const WindowApplication application;
    GameHost host(
        {.threads = options.threading.threads, .optimize = options.optimize, .timeLimit = run.timeLimit});
    GameView view(host);
    view.setWindowTitle(QString::fromStdString(title));
    view.resize(static_cast<int>(size.width), static_cast<int>(size.height));

    bool hasFailed = false;
    const auto fail = [&](const std::string& message) {
        if (!std::exchange(hasFailed, true))
            printMessage(message);
        QApplication::exit();
    };
    QObject::connect(&host, &GameHost::reported, &view, [&](const GameReport& report) {
        printPlayerLog(report);
        if (const std::string failure = failureOf(report); !failure.empty())
            fail(failure);
        else if (run.replay)
            followReplay(host.gameThread(), report, *run.replay);
    });
    QObject::connect(
        &view, &GameView::renderingFailed, &view,
        [&](const QString& reason) { fail(fmt::format("tidepool: {}\n", reason.toStdString())); },
        Qt::QueuedConnection);

    // A recording is the only copy of what was played.
    std::optional<InterruptionCatcher> interruption;
    if (options.history && !run.replay)
        interruption.emplace();

    // The game compiles while the window opens.
    host.gameThread().resize(size);
    const GameThread::Launch launch{
        game.compilation.program, options.startScene, options.seed,
        options.profile,          options.history,    run.replay ? run.replay->firstMatch() : nullptr};
    host.gameThread().play(launch);
    std::optional<Reloader> reloader;
    if (run.loadAgain) {
        reloader.emplace(game, run.loadAgain, host.gameThread(), launch);
        auto* restart = new QShortcut(QKeySequence("Ctrl+R"), &view, [&reloader] { reloader->restart(); });
        restart->setAutoRepeat(false);
    }
    view.show();
    view.setFocus();
    QApplication::exec();

    if (run.onEnd) {
        host.gameThread().ask([&run](Game& ended) {
            if (run.replay)
                run.replay->follow(ended);
            run.onEnd(ended);
            return Reply();
        });
        // Messages are acted on in order.
        host.gameThread().examine([](const Game&) {}).get();
    }
    return !hasFailed;
}

} // namespace tidepool
