#include "app/player/player.h"

#include "renderer/host/game_view.h"
#include "renderer/host/window_application.h"

#include <fmt/core.h>

#include <cstdio>
#include <utility>

namespace tidepool {

namespace {

void printPlayerLog(const GameReport& report)
{
    if (report.droppedLogLines > 0)
        fmt::print(stderr, "tidepool: {} lines of the log came too fast to show\n", report.droppedLogLines);
    for (const LogLine& line : report.log)
        fmt::print(stderr, "{}\n", line.text);
}

/// What ended the game, as lines for the terminal; empty while it runs.
std::string failureOf(const GameReport& report, const Sources& sources)
{
    if (report.fault)
        return render(report.fault->diagnostic(), sources);
    return report.error.empty() ? "" : fmt::format("tidepool: {}\n", report.error);
}

} // namespace

bool runPlayer(const LoadedGame& game, const GameOptions& options, WindowSize size, const std::string& title,
               const std::function<void(const Game&)>& onClose)
{
    const WindowApplication application;
    // A player can close a game that hangs, so a slow frame gets more time here than in the editor.
    GameHost host({.threads = options.threading.threads,
                   .optimize = options.optimize,
                   .timeLimit = std::chrono::seconds(10)});
    GameView view(host);
    view.setWindowTitle(QString::fromStdString(title));
    view.resize(static_cast<int>(size.width), static_cast<int>(size.height));

    bool hasFailed = false;
    const auto fail = [&](const std::string& message) {
        if (!std::exchange(hasFailed, true))
            fmt::print(stderr, "{}", message);
        QApplication::exit();
    };
    QObject::connect(&host, &GameHost::reported, &view, [&](const GameReport& report) {
        printPlayerLog(report);
        if (const std::string failure = failureOf(report, *game.compilation.sources); !failure.empty())
            fail(failure);
    });
    QObject::connect(
        &view, &GameView::renderingFailed, &view,
        [&](const QString& reason) { fail(fmt::format("tidepool: {}\n", reason.toStdString())); },
        Qt::QueuedConnection);

    // The game compiles while the window opens.
    host.gameThread().resize(size);
    host.gameThread().play({game.compilation.program, options.startScene, options.seed, options.profile});
    view.show();
    view.setFocus();
    QApplication::exec();

    if (!hasFailed && onClose)
        host.gameThread().examine(onClose).get();
    return !hasFailed;
}

} // namespace tidepool
