#include "tests/bench/editor/live_crowd.h"

#include "editor/hierarchy/hierarchy_view.h"
#include "editor/hierarchy/model/hierarchy_model.h"
#include "editor/project/workspace.h"
#include "editor/table/table_model.h"
#include "editor/table/table_view.h"
#include "editor/widgets/wording.h"
#include "editor/window/launcher.h"
#include "editor/window/main_window.h"
#include "tests/bench/editor/answers.h"
#include "tests/bench/editor/expect.h"

#include <QAbstractEventDispatcher>
#include <QDockWidget>
#include <QGridLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QScrollBar>
#include <QTemporaryDir>
#include <QTest>
#include <fmt/core.h>

#include <ctime>
#include <fstream>

namespace tidepool {
namespace {

constexpr auto crowdCode = R"(
component Body { float2 position; float2 velocity; }
component Health { float value; int age; }
[Sparse] component Poisoned { }
scene Main { }
event(Spawned) Fill(with Main)
{
    for (var i = 0; i < Count; i++)
    {
        var fish = Spawn(Body { velocity = float2(i % 7, i % 13) }, Health { value = i * 37 % 101, age = i % 600 });
        if (i % 3 == 0) fish.Add(Poisoned);
    }
}
system Swim(mut Body body, Time time) { body.position += body.velocity * time.dt; }
system Age(mut Health health, Body body)
{
    health.age += 1;
    if (!Churns || health.age < 600) return;
    Spawn(Body { velocity = body.velocity }, Health { value = health.value }, Poisoned);
    this.Destroy();
}
)";

double secondsOfThisThread()
{
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) + static_cast<double>(now.tv_nsec) / 1e9;
}

void timeFrames()
{
    constexpr int seconds = 4;
    constexpr int framesPerSecond = 60;
    const double start = secondsOfThisThread();
    double longest = 0;
    QEventLoop loop;
    QObject::connect(QAbstractEventDispatcher::instance(), &QAbstractEventDispatcher::awake, &loop,
                     [&, last = start]() mutable {
                         const double now = secondsOfThisThread();
                         longest = std::max(longest, now - std::exchange(last, now));
                     });
    QTimer::singleShot(std::chrono::seconds(seconds), &loop, &QEventLoop::quit);
    loop.exec();
    fmt::print("  {:<36}{:>9.2f} ms{:>9.1f} ms in the longest pause\n", "all panels, a frame",
               (secondsOfThisThread() - start) * 1e3 / (seconds * framesPerSecond), longest * 1e3);
}

void timeClicksAndScrolling(const std::string& name, QAbstractItemView& view, Workspace& workspace)
{
    QScrollBar& bar = *view.verticalScrollBar();
    timeAnswer(
        "scroll " + name, [&](int round) { bar.setValue(bar.maximum() / 10 * (round + 1)); },
        [](int) { return true; });
    timeAnswer(
        "select in " + name,
        [&](int round) {
            workspace.selection().clear();
            QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, {90, 10 + 24 * (round % 4)});
            expect(!workspace.selection().items().empty(), "a click did not select");
        },
        [&](int) {
            const GameReport& report = workspace.game().report();
            const EntityRef clicked = std::get<EntityRef>(workspace.selection().current());
            return (report.inspected && report.inspected->ref == clicked) || !captionOf(report, clicked);
        });
}

} // namespace

void timeLiveCrowd(int entities, bool churns)
{
    const QTemporaryDir folder;
    std::ofstream(toPath(folder.filePath("game.tide")))
        << fmt::format("const int Count = {};\nconst bool Churns = {};\n", entities, churns) << crowdCode;
    Launcher launcher;
    expect(launcher.open(toPath(folder.path())), "the game did not open");
    Workspace& workspace = static_cast<MainWindow*>(launcher.window())->workspace();

    // In a window without the viewport, since a virtual display has no graphics card to put one together.
    QWidget panels;
    auto* grid = new QGridLayout(&panels);
    const QList<QDockWidget*> docks = launcher.window()->findChildren<QDockWidget*>();
    for (int index = 0; index < docks.size(); ++index)
        grid->addWidget(docks[index]->widget(), index / 3, index % 3);
    launcher.window()->hide();
    panels.resize(1800, 1000);
    panels.show();

    auto& tree = *panels.findChild<HierarchyView*>();
    auto& table = *panels.findChild<TableView*>();
    const auto& rows = *static_cast<HierarchyModel*>(tree.model());
    const auto listed = [&] {
        return rows.rowCount(rows.index(0, 0, rows.headingIndex(OutlineGroup::Match)));
    };
    const auto tabled = [&] { return table.model()->rowCount(); };
    workspace.game().play();
    waitUntil([&] {
        expect(!workspace.project().hasErrors() && !workspace.game().fault(), "the game does not play");
        return workspace.game().report().status.isOptimized && listed() >= entities && tabled() >= entities;
    });

    timeClicksAndScrolling("the hierarchy", tree, workspace);
    timeClicksAndScrolling("the table", table, workspace);
    QLineEdit& search = *tree.parentWidget()->findChild<QLineEdit*>();
    timeSearch("search by id", search, "77", listed);
    timeSearch("search by query", search, "Health.value < 20 with Poisoned", listed);
    timeSearch("query in the table", *table.parentWidget()->findChild<QLineEdit*>(), "Health.value < 20",
               tabled);
    emit table.horizontalHeader()->sectionClicked(1);
    timeFrames();
}

} // namespace tidepool
