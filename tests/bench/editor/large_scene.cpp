#include "tests/bench/editor/large_scene.h"

#include "editor/project/workspace.h"
#include "editor/viewport/scene_view.h"
#include "editor/widgets/controls.h"
#include "editor/window/main_window.h"
#include "tests/bench/editor/answers.h"
#include "tests/bench/editor/expect.h"
#include "tests/bench/runner/samples.h"

#include <QAbstractItemView>
#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QLineEdit>
#include <QTest>
#include <QThread>
#include <fmt/core.h>
#include <sys/resource.h>

#include <cmath>
#include <fstream>
#include <utility>

namespace tidepool {
namespace {

constexpr int rounds = 9;

} // namespace

LargeScene::LargeScene(int entities)
    : m_entities(entities), m_side(static_cast<int>(std::ceil(std::sqrt(entities))))
{
    const std::filesystem::path folder = toPath(m_folder.path());
    std::ofstream(folder / "tide.packages") << "basics\n";
    std::ofstream(folder / "game.tide") << "settings { title = \"Circles\"; }\n";
    std::ofstream scene(folder / "Main.tprefab");
    scene << fmt::format("using Basics;\n\nprefab Main\n{{\n    entity Eye {{ Transform {{ localPosition = "
                         "float3({0}, {0}, 0) }}; Camera {{ height = {1} }}; }}\n",
                         m_side / 2.0 - 0.5, m_side + 2);
    for (int index = 0; index < entities; ++index) {
        scene << fmt::format(
            "    entity Dot{}\n    {{\n        Transform {{ localPosition = float3({}, {}, 0) }};\n"
            "        Circle {{ radius = 0.45, color = Color(0.{}, 0.6, 0.7) }};\n    }}\n",
            index, index % m_side, index / m_side, index % 10);
    }
    scene << "}\n";
}

Workspace& LargeScene::workspace() const
{
    return static_cast<MainWindow*>(m_launcher.window())->workspace();
}

bool LargeScene::isSettled() const
{
    const Project& project = workspace().project();
    const GameReport& report = workspace().game().report();
    expect(!project.hasErrors() && !workspace().game().fault(), "the scene does not preview");
    return !project.isCompiling() && report.program && report.program == project.lastGoodProgram() &&
           report.survey;
}

double LargeScene::settle() const
{
    const QDeadlineTimer patience(std::chrono::minutes(2));
    qint64 longest = 0;
    // Some panels follow a report only a little later.
    constexpr int quietMs = 100;
    QElapsedTimer quiet;
    for (quiet.start(); !quiet.hasExpired(quietMs); QThread::msleep(1)) {
        expect(!patience.hasExpired(), "the editor never caught up");
        QElapsedTimer busy;
        busy.start();
        QCoreApplication::processEvents();
        longest = std::max(longest, busy.nsecsElapsed());
        if (!isSettled())
            quiet.start();
    }
    return static_cast<double>(longest) / 1e9;
}

void LargeScene::timeOpening()
{
    Samples opening;
    opening.take([&] {
        expect(m_launcher.open(toPath(m_folder.path())), "the game did not open");
        expect(QTest::qWaitFor([&] { return isSettled(); }, 120'000), "the scene never appeared");
        QCoreApplication::processEvents();
    });
    expect(std::cmp_greater(workspace().game().report().status.entityCount, m_entities),
           "entities are missing");
    settle();

    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    fmt::print("  {:<36}{:>9.0f} ms{:>9.0f} MB at most\n", "open", opening.medianSeconds() * 1e3,
               static_cast<double>(usage.ru_maxrss) * 1024 / 1e6);
}

QPoint LargeScene::pixelOfCircle(int column, int row) const
{
    const auto* view = m_launcher.window()->findChild<SceneView*>();
    return view->mapTo(m_launcher.window(),
                       view->sight().projection().toScreen(glm::dvec2(column, row)).toPoint());
}

void LargeScene::time(const char* name, const std::function<void(int)>& prepare,
                      const std::function<void(int)>& act) const
{
    Samples samples;
    double longestAfter = 0;
    for (int round = 0; round < rounds; ++round) {
        prepare(round);
        samples.take([&] {
            act(round);
            QCoreApplication::sendPostedEvents();
        });
        longestAfter = std::max(longestAfter, settle());
    }
    fmt::print("  {:<36}{:>9.1f} ms{:>9.1f} ms in the longest pause after it\n", name,
               samples.medianSeconds() * 1e3, longestAfter * 1e3);
}

void LargeScene::timeSearching() const
{
    const auto* panel = m_launcher.window()->findChild<QWidget*>("Hierarchy");
    auto* field = panel->findChild<QLineEdit*>();
    const QAbstractItemModel& model = *panel->findChild<QAbstractItemView*>()->model();
    const auto listed = [&] { return model.rowCount(model.index(0, 0)); };
    // Painting the circles on a virtual display would take longer than all the rest.
    m_launcher.window()->setUpdatesEnabled(false);
    timeSearch("search by name", *field, "dot77", listed);
    timeSearch("search by query", *field, "Transform.localPosition.x < 3", listed);
    m_launcher.window()->setUpdatesEnabled(true);
}

void LargeScene::timeEditing()
{
    QWidget* widget = m_launcher.window();
    QWindow* window = widget->windowHandle();
    widget->activateWindow();
    expect(QTest::qWaitForWindowActive(widget), "the window did not get the keyboard");
    widget->setUpdatesEnabled(false);
    const QUndoStack& history = workspace().editing().history();
    const auto nothing = [](int) {};

    // From corner to corner, clear of the last one's gizmo.
    const auto placeIn = [&](int round) { return round % 2 == 0 ? 0 : m_side / 2 + 1; };
    time("select", nothing, [&](int round) {
        QTest::mouseClick(window, Qt::LeftButton, {}, pixelOfCircle(placeIn(round), placeIn(round)));
        const authoring::EntityPath clicked{"Main", {fmt::format("Dot{}", placeIn(round) * (m_side + 1))}};
        expect(workspace().selection().contains(clicked), "a click did not select");
    });

    const auto typeRadius = [&](int round) {
        const auto* row = widget->findChild<QWidget*>("Basics.Circle.radius");
        auto* field = row ? row->findChild<QLineEdit*>() : nullptr;
        expect(field != nullptr, "the inspector shows no radius");
        field->setFocus();
        field->selectAll();
        QTest::keyClicks(field, QString("0.5%1").arg(round));
    };
    time("edit", typeRadius, [&](int) { QTest::keyClick(window, Qt::Key_Return); });
    expect(history.index() == rounds, "an edit was not made");

    time("undo", nothing, [&](int) { QTest::keyClick(window, Qt::Key_Z, Qt::ControlModifier); });
    expect(!workspace().documents().isModified(), "an edit was not undone");

    const QPoint start = pixelOfCircle(0, 0);
    QTest::mousePress(window, Qt::LeftButton, {}, start);
    time("step of a drag", nothing,
         [&](int round) { QTest::mouseMove(window, start + QPoint(20, -10) * (round + 1)); });
    QTest::mouseRelease(window, Qt::LeftButton, {}, start + QPoint(20, -10) * rounds);
    expect(history.index() == 1, "the drag moved nothing");
}

} // namespace tidepool
