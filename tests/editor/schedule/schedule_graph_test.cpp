#include "tests/editor/schedule/open_schedule.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QFileDialog>
#include <QImage>
#include <QLineEdit>
#include <QMenu>
#include <QWheelEvent>

namespace tidepool {

class ScheduleGraphTest : public QObject {
    Q_OBJECT

    static void verifyColumns(const Diagram& diagram)
    {
        for (const SystemCard& first : diagram.cards) {
            for (const SystemCard& second : diagram.cards) {
                QCOMPARE(first.box().right() < second.box().left(), first.stage() < second.stage());
                QVERIFY(&first == &second || !first.box().intersects(second.box()));
            }
        }
    }

private slots:
    void everyStageIsOneColumn()
    {
        const OpenSchedule editor(
            "scene Main { }\n"
            "system A() { }\n[After(A)] system B() { }\n[After(B)] system C() { }\n"
            "system Early() { }\n[After(C, Early)] system Late() { }\nsystem Alone() { }\n"
            "[After(Alone)] system Second() { }\n[After(A, C)] system Implied() { }\n");
        QCOMPARE(editor.diagram().cards.size(), 8U);
        QCOMPARE(editor.diagram().arrows.size(), 6U);
        QCOMPARE(editor.arrow("A", "B")->kind(), WaitKind::Requested);
        verifyColumns(editor.diagram());
    }

    void phasesAreBandsJoinedByAGate()
    {
        const OpenSchedule editor("scene Main { }\nenum Step { Early, Late }\n"
                                  "[Stage(Step.Early)] system A() { }\n[Stage(Step.Early)] system B() { }\n"
                                  "[Stage(Step.Late)] system C() { }\n[Stage(Step.Late)] system D() { }\n");
        const Diagram& diagram = editor.diagram();
        QCOMPARE(diagram.phases.size(), 2U);
        QCOMPARE(diagram.phases[1].title, "Step.Late");
        QCOMPARE(diagram.gates.size(), 1U);
        QVERIFY(diagram.phases[0].right < diagram.gates[0].left() &&
                diagram.gates[0].right() < diagram.phases[1].left);
        QCOMPARE(diagram.arrows.size(), 4U);
        QCOMPARE(editor.arrow("B", "C")->kind(), WaitKind::Phase);
        verifyColumns(diagram);
    }

    void aGraphBeyondTheBudgetKeepsEveryEdgeAndColumn()
    {
        GraphSketch sketch;
        for (std::size_t node = 0; node < 200; ++node) {
            sketch.nodes.push_back({{100, 40}, static_cast<int>(node / 5)});
            for (const std::size_t back : {5U, 23U, 91U}) {
                if (back <= node)
                    sketch.edges.push_back({node - back, node, {60, 30}});
            }
        }
        const GraphLayout layout = layOutGraph(sketch);
        for (std::size_t i = 0; i < sketch.edges.size(); ++i) {
            const QRectF from = layout.nodes[sketch.edges[i].from];
            const QRectF to = layout.nodes[sketch.edges[i].to];
            QVERIFY(from.right() < to.left());
            QVERIFY(from.adjusted(-3, -3, 3, 3).contains(layout.edges[i].path.elementAt(0)));
            QVERIFY(to.adjusted(-3, -3, 3, 3).contains(layout.edges[i].path.currentPosition()));
            QCOMPARE(layout.edges[i].label.size(), QSizeF(60, 30));
        }
    }

    void panAndZoomOutlastPlayUntilFit()
    {
        const OpenSchedule editor(testGame("lanterns"));
        ScheduleView* view = editor.view();
        const auto origin = [view] { return view->toWidget().map(QPointF()); };
        QCoreApplication::processEvents();
        const QPointF fitted = origin();
        drag(view, {8, 8}, {40, 20});
        QCOMPARE(origin(), fitted + QPointF(40, 20));

        const double scale = view->toWidget().m11();
        QWheelEvent wheel(origin(), {}, {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(view, &wheel);
        QCOMPARE(origin(), fitted + QPointF(40, 20));
        editor.clickTool("Zoom in");
        const std::shared_ptr<const Plan> previewed = editor.diagram().plan;
        QVERIFY(editor.play());
        QTRY_VERIFY(editor.diagram().plan != previewed);
        QCOMPARE(view->toWidget().m11(), scale * 1.2 * 1.25);

        click(view, QPoint(2, 2));
        press(view, Qt::Key_F);
        QVERIFY(QRectF(view->rect()).contains(view->toWidget().mapRect(editor.diagram().extent)));
    }

    void impliedWaitsAreHiddenUntilAskedFor()
    {
        const OpenSchedule editor(testGame("grove"));
        QVERIFY(!editor.arrow("Grow", "Weigh"));
        editor.clickTool("Show implied waits");
        QTRY_VERIFY(editor.arrow("Grow", "Weigh"));
        QVERIFY(editor.arrow("Grow", "Weigh")->isImplied());
        QCOMPARE(editor.arrow("Grow", "Weigh")->label(), "Tree: write → read");
        verifyColumns(editor.diagram());
    }

    void searchAndKeysSelectAndFocusLeavesNeighbours()
    {
        const OpenSchedule editor(testGame("grove"));
        auto* field = editor.find<QLineEdit>("findInSchedule");
        enter(field, "fruit");
        QCOMPARE(editor.selectedNames(), "Ripen");
        press(field, Qt::Key_Return);
        QCOMPARE(editor.selectedNames(), "Weigh");

        editor.clickCard("Weigh");
        press(editor.view(), Qt::Key_Left);
        press(editor.view(), Qt::Key_Left);
        QCOMPARE(editor.selectedNames(), "Grow");
        press(editor.view(), Qt::Key_N);
        QTRY_COMPARE(editor.cardNames(), "Rain Grow Ripen");
        editor.clickTool("Only its neighbours");
        QTRY_COMPARE(editor.cardNames(), "Rain Grow Ripen Weigh Idle");
    }

    void aFilterShowsOneComponentAndGoesWithIt()
    {
        const OpenSchedule editor(testGame("grove"));
        auto* subjects = editor.find<QComboBox>("scheduleSubject");
        subjects->setFocus();
        press(subjects, Qt::Key_T);
        QTRY_COMPARE(editor.cardNames(), "Grow Ripen Weigh");
        QCOMPARE(editor.arrow("Ripen", "Weigh")->label(), "Tree: write → read");
        editor.clickCard("Grow");

        editor.save(testGame("grove")
                        .replace("Tree", "Bush")
                        .replace("system Rain", "system Dawn() { }\nsystem Rain"));
        QTRY_COMPARE_WITH_TIMEOUT(editor.cardNames(), "Dawn Rain Grow Ripen Weigh Idle", 20000);
        QCOMPARE(editor.selectedNames(), "Grow");
    }

    void itIsExportedAsSvgAndPng()
    {
        const OpenSchedule editor(testGame("grove"));
        const QTemporaryDir folder;
        for (const int format : {0, 1}) {
            auto* menu = editor.find<QMenu>("exportSchedule");
            // On a busy machine, late news of the focus can close the menu again.
            QVERIFY(QTest::qWaitFor([&] {
                if (!menu->isVisible())
                    editor.clickTool("Export the graph");
                return menu->isVisible();
            }));
            click(menu, menu->actionGeometry(menu->actions()[format]).center());
            QTRY_VERIFY(editor.find<QFileDialog>());
            auto* name = editor.find<QFileDialog>()->findChild<QLineEdit*>("fileNameEdit");
            name->setText(folder.filePath("graph"));
            QTest::keyClick(name, Qt::Key_Return);
            QTRY_VERIFY(!editor.find<QFileDialog>());
            QVERIFY(activate(editor.window()));
        }
        QFile svg(folder.filePath("graph.svg"));
        QVERIFY(svg.open(QIODevice::ReadOnly));
        QVERIFY(svg.readAll().contains(">Ripen</text>"));
        QVERIFY(QImage(folder.filePath("graph.png")).width() > 2 * editor.diagram().extent.width());
    }
};

TIDEPOOL_TEST(ScheduleGraphTest)

} // namespace tidepool

#include "schedule_graph_test.moc"
