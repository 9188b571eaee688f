#include "editor/code/source_view.h"
#include "editor/project/system_entities.h"
#include "editor/schedule/pages/advice_page.h"
#include "editor/schedule/pages/advice_row.h"
#include "tests/editor/schedule/open_schedule.h"

#include <QLabel>
#include <QTextBlock>
#include <QToolButton>

namespace tidepool {

class SchedulePanelTest : public QObject {
    Q_OBJECT

    static void pointAt(QWidget* widget)
    {
        QCoreApplication::processEvents();
        QTest::mouseMove(widget->window()->windowHandle(), widget->mapTo(widget->window(), QPoint(20, 10)));
    }

private slots:
    void aWaitIsLabelledExplainedAndLinked()
    {
        const OpenSchedule editor(testGame("lanterns"));
        QCOMPARE(editor.diagram().arrows.size(), 1U);
        QCOMPARE(editor.arrow("Burn", "Refill")->label(), "Oil: both write");
        QCOMPARE(editor.prose(), "");

        editor.clickArrow("Burn", "Refill");
        for (const char* words :
             {"Refill waits for Burn because Burn and Refill both write Oil.", "Burn writes drops",
              "Lantern and Oil, which a Spawn makes", "Filtering on Lit does not part them",
              "Burn: game.tide:34", "Refill: game.tide:35"})
            QVERIFY2(editor.prose().contains(words), qPrintable(editor.prose()));

        auto* sentence = editor.find<QLabel>("explanation");
        sentence->setFocus(Qt::TabFocusReason);
        press(sentence, Qt::Key_Tab);
        press(sentence, Qt::Key_Return);
        QVERIFY(editor.find<SourceView>()->isVisible());
        QVERIFY(editor.find<SourceView>()->textCursor().block().text().startsWith("system Burn"));
    }

    void anyTwoSystemsAreRelated()
    {
        const OpenSchedule editor(testGame("grove"));
        editor.enlarge();
        editor.clickCard("Ripen");
        editor.clickCard("Rain", Qt::ShiftModifier);
        QVERIFY2(editor.prose().startsWith("Ripen waits for Rain only through Grow."),
                 qPrintable(editor.prose()));
        editor.clickCard("Idle", Qt::ShiftModifier);
        QVERIFY(editor.prose().startsWith("Ripen and Idle may run at the same time."));
        press(editor.view(), Qt::Key_Escape);
        QVERIFY(editor.prose().startsWith("5 systems run each tick, in 4 stages."));
    }

    void aSystemShowsItsEntitiesAndWhatKeepsItOnOneThread()
    {
        const OpenSchedule editor(testGame("grove"));
        editor.enlarge();
        editor.clickCard("Weigh");
        QVERIFY(editor.prose().contains("It stays on one thread because it changes the singleton Harvest."));
        QTRY_COMPARE(editor.card("Weigh").summary(editor.view()->marks().costs),
                     "Weigh\nreads Fruit, Tree\nwrites Harvest\non one thread: it changes the singleton "
                     "Harvest\nnot vectorised: the code is not optimised yet\n3 entities");
        auto* entities = editor.find<QListView>("systemEntities");
        QVERIFY(entities->isVisible());
        QTRY_COMPARE(entities->model()->rowCount(), 3);
        editor.clickCard("Idle");
        QVERIFY(!entities->isVisible());
    }

    void playingPricesWaitsAndFindsTheCriticalPath()
    {
        const OpenSchedule editor(testGame("lanterns"));
        editor.clickArrow("Burn", "Refill");
        QCOMPARE(editor.textOf("price"), "");
        QVERIFY(editor.play());
        QTRY_VERIFY_WITH_TIMEOUT(editor.textOf("price").startsWith("This wait costs"), 20000);
        QVERIFY(editor.view()->marks().costs.criticalPath.contains(editor.arrow("Burn", "Refill")->wait()));
    }

    void aCardSaysWhetherItIsVectorisedAndWhyNot()
    {
        const OpenSchedule editor(R"(component Gnat { float height; }
            scene Main { }
            system Rise(mut Gnat gnat) { gnat.height += 1; }
            system Tell(Gnat gnat) { Debug.Log("up"); })");
        const auto summary = [&](const QString& name) {
            return editor.card(name).summary(editor.view()->marks().costs);
        };
        editor.enlarge();
        editor.clickCard("Tell");
        QTRY_VERIFY(summary("Tell").contains("\nnot vectorised: it writes to the log\n"));
        QTRY_VERIFY(editor.prose().contains(
            QRegularExpression(R"(It is not vectorised because it writes to the log \(\w+\.tide:4\)\.)")));
        QVERIFY(editor.play());
        QTRY_VERIFY_WITH_TIMEOUT(summary("Rise").contains("\nvectorised\n"), 20000);
    }

    void viewsAndHandlersAreListedInOrder()
    {
        const OpenSchedule editor(testGame("grove"));
        editor.clickTool("Views and handlers");
        QCOMPARE(editor.prose("orderOfRoutines"), "Views, each frame: Stars → Sky\nOn Spawned: Plant");
    }

    void pointingAtAdvicePreviewsIt()
    {
        const OpenSchedule editor(testGame("grove")
                                      .replace("Fruit fruit, Tree tree, mut", "Tree tree, mut")
                                      .replace("fruit.ripeness + tree", "tree"));
        editor.enlarge();
        const auto& rows = editor.find<AdvicePage>()->rows();
        QTRY_VERIFY(!rows.empty());
        // The row may have appeared under the pointer.
        pointAt(editor.view());
        QTRY_COMPARE(editor.card("Weigh").stage(), 4);
        const QTransform camera = editor.view()->toWidget();

        // The row may still be on its way to its place.
        QVERIFY(QTest::qWaitFor([&] {
            pointAt(rows.front());
            return editor.card("Weigh").stage() == 3;
        }));
        pointAt(editor.view());
        QTRY_COMPARE(editor.card("Weigh").stage(), 4);
        QCOMPARE(editor.view()->toWidget(), camera);
    }

    void aFixIsOneClickAndOneStep_data()
    {
        QTest::addColumn<QString>("look");
        QTest::newRow("mut") << "system Look(mut Tree tree) { Debug.Assert(tree.height >= 0); }";
        QTest::newRow("with") << "system Look(Tree tree) { }";
    }

    void aFixIsOneClickAndOneStep()
    {
        QFETCH(QString, look);
        const OpenSchedule editor("component Tree { int height; }\nscene Main { }\n"
                                  "event(Spawned) Plant(with Main) { Spawn(Tree); }\n" +
                                  look + "\nsystem Other(" +
                                  (look.contains("mut") ? "Tree tree) { Debug.Assert(tree.height >= 0); }"
                                                        : "mut Tree tree) { tree.height += 1; }"));
        QCOMPARE(editor.diagram().arrows.size(), 1U);
        editor.clickTool("Advice");
        const auto& rows = editor.find<AdvicePage>()->rows();
        QTRY_COMPARE(rows.size(), 1U);
        click(rows.front()->findChild<QToolButton*>("Fix"));
        QCOMPARE(editor.workspace().editing().history().count(), 1);
        QTRY_VERIFY(rows.empty());
        QCOMPARE(editor.diagram().arrows.size(), 0U);

        press(editor.window(), Qt::Key_Z, Qt::ControlModifier);
        QTRY_COMPARE(rows.size(), 1U);
        QVERIFY(!editor.workspace().documents().isModified());
    }

    void itFillsTheWindowUntilAnotherTabIsWanted()
    {
        const OpenSchedule editor(testGame("grove"));
        auto* console = editor.find<QWidget>("Console");
        QCoreApplication::processEvents();
        const QSize docked = editor.view()->size();
        editor.enlarge();
        QVERIFY(!console->isVisible());
        press(editor.window(), Qt::Key_F3, Qt::ControlModifier);
        QTRY_COMPARE(editor.view()->size(), docked);

        editor.enlarge();
        editor.clickCard("Grow");
        press(editor.view(), Qt::Key_Return);
        QVERIFY(editor.find<SourceView>()->textCursor().block().text().startsWith("system Grow"));
        QTRY_VERIFY(console->isVisible() && editor.view()->isVisible() &&
                    editor.find<SourceView>()->isVisible());
    }
};

TIDEPOOL_TEST(SchedulePanelTest)

} // namespace tidepool

#include "schedule_panel_test.moc"
