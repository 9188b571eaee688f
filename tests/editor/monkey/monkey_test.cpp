#include "editor/code/source_view.h"
#include "editor/inspector/edges/source_list.h"
#include "editor/palette/palette_model.h"
#include "editor/palette/thumbnails.h"
#include "editor/project/edges/edge_watch.h"
#include "editor/project/system_entities.h"
#include "editor/table/table_view.h"
#include "tests/editor/monkey/lockstep.h"
#include "tests/editor/monkey/monkey.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QDockWidget>
#include <QGuiApplication>
#include <QHeaderView>
#include <QSignalSpy>
#include <QThread>
#include <QToolButton>

namespace tidepool {

/// The environment chooses another run: see docs/contributing.md.
class MonkeyTest : public QObject {
    Q_OBJECT

    static int setting(const char* variable, int usual)
    {
        return qEnvironmentVariableIsSet(variable) ? qEnvironmentVariableIntValue(variable) : usual;
    }

private slots:
    void thousandsOfRandomActionsBreakNothing()
    {
        const int seed = setting("MONKEY_SEED", 1);
        const int actions = setting("MONKEY_ACTIONS", 2000);
        MonkeyLog log(seed, qEnvironmentVariable("MONKEY_LOG"));
        {
            const auto lockstep = setting("MONKEY_RACES", 0) != 0 ? nullptr : std::make_unique<Lockstep>();
            Monkey monkey(seed, log, lockstep.get());
            // It goes on until every antic has had an effect, so that bad luck fails no run.
            const auto idleAntics = [&] { return monkey.effects().keys(0); };
            const auto isDone = [&] {
                return monkey.turns() >= actions && (idleAntics().isEmpty() || monkey.turns() >= 5 * actions);
            };
            while (!isDone() && log.failure().isEmpty() && !QTest::currentTestFailed())
                monkey.takeTurn();
            Monkey::insist(idleAntics().isEmpty(), "Each of these takes effect: " + idleAntics().join(", "));
            Monkey::insist(log.validations() > 0, "The validator runs");

            QStringList counts;
            for (const auto& [name, count] : monkey.effects().asKeyValueRange())
                counts << QString("%1 %2").arg(name).arg(count);
            qInfo("%d actions, path %s, %d validations; %s", monkey.turns(), log.digest().constData(),
                  log.validations(), qPrintable(counts.join(", ")));
            log.begin("quit");
        }
        if (!log.failure().isEmpty() || QTest::currentTestFailed())
            log.print();
        QVERIFY2(log.failure().isEmpty(), qPrintable(log.failure()));
    }

    void inLockstepOnlyFramesMoveTheEditor()
    {
        Lockstep lockstep;
        MonkeyLog log(0, {});
        Monkey monkey(0, log, &lockstep);
        QVERIFY(monkey.launcher().open(toPath(monkey.folder())));
        const auto dawdle = [&] {
            QThread::msleep(100);
            lockstep.settle();
        };
        dawdle();
        QVERIFY(!monkey.workspace().project().lastGoodProgram());
        monkey.rest();
        monkey.workspace().game().play();
        monkey.await([&] { return monkey.status().tick > 0; }, "The game plays");

        const int before = monkey.status().tick;
        dawdle();
        QCOMPARE(monkey.status().tick, before);
        // 17 ms are a little more than a tick.
        for (int frame = 0; frame < 10; ++frame)
            lockstep.passFrame();
        QCOMPARE(monkey.status().tick, before + 10);
        QCOMPARE(log.failure(), "");
    }

    // The rest is what it has found.

    void anEmptyClipboardPastesNothingIntoTheCode()
    {
        const OpenEditor editor("scene Main { }\n");
        QGuiApplication::clipboard()->clear();
        press(editor.window(), Qt::Key_F2, Qt::ControlModifier);
        QVERIFY(editor.find<SourceView>()->hasFocus());
        press(editor.window(), Qt::Key_V, Qt::ControlModifier);
        press(editor.window(), Qt::Key_Insert, Qt::ShiftModifier);
        QVERIFY(!editor.workspace().documents().isModified());
    }

    void theAlertLeadsToItsErrorThoughShowingTheCodeChangesTheAlert()
    {
        const QString code = "scene Main { }\nsystem Doubt(Time time) { Debug.Assert(time.tick < 1); }\n";
        const OpenEditor editor(code);
        press(editor.window(), Qt::Key_F5);
        QTRY_COMPARE_WITH_TIMEOUT(editor.state(), PlayState::Faulted, 20000);
        press(editor.window(), Qt::Key_F1, Qt::ControlModifier);
        editor.save(code + "\nsystem Typo() { nonsense; }\n");
        QTRY_VERIFY(editor.workspace().project().hasErrors());
        click(editor.find<QWidget>("alert")->findChild<QToolButton*>());
        QCOMPARE(editor.find<SourceView>()->currentLine(), 4);
    }

    void aPressBelowTheTablesLastIdSelectsNothing()
    {
        const OpenEditor editor("scene Main { }\n");
        editor.find<QDockWidget>("Table")->toggleViewAction()->trigger();
        QHeaderView* ids = editor.find<TableView>()->verticalHeader();
        QTRY_COMPARE(ids->count(), 1);
        const QSignalSpy presses(ids, &QHeaderView::sectionPressed);
        click(ids->viewport(), QPoint(10, ids->length() + 10));
        QCOMPARE(presses.size(), 1);
        QVERIFY(editor.workspace().selection().items().empty());
        click(ids->viewport(), QPoint(10, ids->length() / 2));
        QCOMPARE(editor.workspace().selection().items().size(), 1U);
    }

    void noOtherRowOfASystemsEntitiesChangesWhileRowsComeOrGo()
    {
        const OpenEditor editor(R"(component Cod { int age; }
            component Eel { int age; }
            prefab Main
            {
                entity A { Cod; } entity B { Cod; }
                entity C { Eel; } entity D { Eel; } entity E { Eel; }
            }
            system Swim(mut Cod cod) { cod.age += 1; }
            system Wriggle(mut Eel eel) { eel.age += 1; })");
        SystemEntitiesModel model(editor.workspace(), nullptr);
        const QAbstractItemModelTester tester(&model);
        for (const auto& [system, count] : {std::pair("Swim", 2), {"Wriggle", 3}, {"Swim", 2}}) {
            model.refresh(system);
            QCOMPARE(model.rowCount(), count);
        }
    }

    void noOtherSourceOrTileChangesWhileRowsComeOrGo()
    {
        const OpenEditor editor("scene Main { }\n");
        SourceList list(editor.workspace());
        const QAbstractItemModelTester sourceTester(list.model());
        for (const QString& names : QStringList{"A B", "C D E", "A B"}) {
            EdgeGroup group;
            for (const QString& name : names.split(' '))
                group.edges.push_back({authoring::EntityPath{"Main", {name.toStdString()}}, {}});
            list.present(group);
            QVERIFY(list.model()->index(0, 0).data().toString().startsWith(names.front()));
        }

        const Thumbnails thumbnails(editor.workspace());
        PaletteModel tiles(thumbnails, nullptr);
        const QAbstractItemModelTester tileTester(&tiles);
        tiles.setItems({{.id = "1", .name = "Cod"}});
        tiles.setItems({{.id = "1", .name = "Eel"}, {.id = "2", .name = "Ray"}});
        QCOMPARE(tiles.indexOf("1").data().toString(), "Eel");
    }
};

TIDEPOOL_TEST(MonkeyTest)

} // namespace tidepool

#include "monkey_test.moc"
