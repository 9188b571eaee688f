#include "tests/bench/editor/large_schedule.h"

#include "editor/project/workspace.h"
#include "editor/schedule/schedule_panel.h"
#include "editor/schedule/schedule_view.h"
#include "editor/widgets/wording.h"
#include "tests/bench/runner/samples.h"

#include <QElapsedTimer>
#include <QTemporaryDir>
#include <QTest>
#include <QThread>
#include <fmt/core.h>

#include <bitset>
#include <fstream>
#include <random>
#include <stdexcept>

namespace tidepool {
namespace {

constexpr std::size_t systemCount = 300;
constexpr std::size_t waitCount = 900;

/// Each system writes a singleton of its own, and reads those of a few of the `reach` systems before
/// it, chosen so that no wait implies another.
void writeTangledGame(const std::filesystem::path& file, std::size_t reach)
{
    constexpr std::size_t sources = 20;
    std::minstd_rand random(1); // NOLINT: every run times the same game.
    std::vector<std::bitset<systemCount>> ancestors(systemCount);
    std::ofstream game(file);
    game << "scene Main { }\n";
    for (std::size_t system = 0, waits = 0; system < systemCount; ++system) {
        const std::size_t due =
            system < sources ? 0 : waitCount * (system + 1 - sources) / (systemCount - sources);
        std::bitset<systemCount> chosen;
        std::string parameters;
        std::string sum = "1";
        for (std::size_t tries = 0; waits < due && tries < 2000; ++tries) {
            const std::size_t other = system - 1 - random() % std::min(system, reach + tries / 10);
            if (ancestors[system][other] || (ancestors[other] & chosen).any())
                continue;
            ancestors[system] |= ancestors[other];
            ancestors[system][other] = chosen[other] = true;
            parameters += fmt::format(", Data{0} d{0}", other);
            sum += fmt::format(" + d{}.n", other);
            ++waits;
        }
        game << fmt::format(
            "singleton Data{0} {{ int n; }}\nsystem Step{0}(mut Data{0} own{1}) {{ own.n = {2}; }}\n", system,
            parameters, sum);
    }
}

void timeSchedule(std::size_t reach)
{
    const QTemporaryDir folder;
    writeTangledGame(toPath(folder.filePath("game.tide")), reach);
    Workspace workspace(toPath(folder.path()));
    if (!QTest::qWaitFor([&] { return workspace.game().report().plan != nullptr; }, 120'000))
        throw std::runtime_error("the game has no plan");
    SchedulePanel panel(workspace);
    panel.resize(1500, 850);
    panel.show();
    auto* view = panel.findChild<ScheduleView*>();
    if (!QTest::qWaitForWindowExposed(&panel))
        throw std::runtime_error("the panel never appeared");

    QElapsedTimer whole;
    qint64 longest = 0;
    const auto turn = [&](const auto& work) {
        const qint64 start = whole.elapsed();
        work();
        longest = std::max(longest, whole.elapsed() - start);
    };
    whole.start();
    turn([&] { emit workspace.game().updated(); });
    for (; !view->diagram() && !whole.hasExpired(120'000); QThread::msleep(1))
        turn([] { QCoreApplication::processEvents(); });
    turn([&] { view->repaint(); });
    const qint64 drawn = whole.elapsed();
    if (!view->diagram() || view->diagram()->arrows.size() != waitCount)
        throw std::runtime_error("the graph does not have all its waits");

    double slowestPaint = 0;
    view->fit();
    for (int step = 0; step < 8; ++step, view->zoomBy(1.5)) {
        Samples paints;
        while (paints.count() < 3)
            paints.take([&] { view->repaint(); });
        slowestPaint = std::max(slowestPaint, paints.medianSeconds());
    }
    fmt::print("  {:<36}{:>9} ms{:>9} ms busy at most{:>9.0f} ms a repaint at worst\n",
               fmt::format("drawn in {} stages", view->diagram()->stages.size()), drawn, longest,
               slowestPaint * 1e3);
}

} // namespace

void timeLargeSchedules()
{
    for (const std::size_t reach : {20U, 60U, 300U})
        timeSchedule(reach);
}

} // namespace tidepool
