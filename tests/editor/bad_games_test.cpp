#include "editor/code/source_view.h"
#include "editor/console/console_list.h"
#include "tests/editor/open_editor.h"

#include <QDir>
#include <QLineEdit>
#include <QPushButton>
#include <QSignalSpy>
#include <QToolButton>

namespace tidepool {

class BadGamesTest : public QObject {
    Q_OBJECT

private slots:
    void errorsAreListedAndPlaySaysWhyItCannotStart()
    {
        const OpenEditor editor("scene Main { }\n\nsystem Count() { /* 🌊 */ Debug.Log(missing); }\n");
        auto* problems = editor.find<ConsoleList>("Problems");
        QVERIFY(problems->isVisible());
        QCOMPARE(editor.find<QToolButton>("Problems")->text(), "1 error");
        const QModelIndex first = problems->model()->index(0, 0);
        QCOMPARE(static_cast<ConsoleModel*>(problems->model())->lineAt(first).place(), "game.tide:3:36");

        press(editor.window(), Qt::Key_F5);
        QTRY_COMPARE(editor.textOf("alertHeadline"), "Cannot play: the code has 1 error");
        QVERIFY(editor.textOf("alertMessage").contains("missing"));
        QCOMPARE(editor.state(), PlayState::Stopped);

        clickRow(problems, first);
        const auto* source = editor.find<SourceView>();
        QVERIFY(source->isVisible());
        QCOMPARE(source->currentLine(), 3);
        QCOMPARE(source->toPlainText().mid(source->textCursor().position(), 7), "missing");
    }

    void aPrefabThatKeepsDoublingIsAnErrorAndIsNotUnfolded()
    {
        const OpenEditor editor("prefab Main { }");
        QString code = "prefab Main { entity All : P40 { } }\nprefab P0 { Transform; }\n";
        for (int level = 1; level <= 40; ++level)
            code +=
                QString("prefab P%1 { entity A : P%2 { } entity B : P%2 { } }\n").arg(level).arg(level - 1);
        editor.save(code);
        QTRY_COMPARE(editor.find<QToolButton>("Problems")->text(), "1 error");
        press(editor.window(), Qt::Key_F5);
        QTRY_VERIFY(editor.textOf("alertMessage").contains("more than 1000000 entities"));
        QCOMPARE(editor.state(), PlayState::Stopped);

        const OpenEditor openedSo(code);
        QCOMPARE(openedSo.find<QToolButton>("Problems")->text(), "1 error");
    }

    void theLastGoodProgramDrawsUntilTheErrorIsFixed()
    {
        const OpenEditor editor(testGame("lanterns"));
        editor.save(testGame("lanterns") + "system {");
        QTRY_VERIFY(editor.textOf("alertHeadline").contains("last version that compiled"));
        QCOMPARE(editor.pixelInViewport({60, 60}), QColor(Qt::red));

        editor.save(testGame("lanterns").replace("Color(1, 0, 0)", "Color(0, 0, 1)"));
        QTRY_COMPARE(editor.pixelInViewport({60, 60}), QColor(Qt::blue));
        QCOMPARE(editor.textOf("alertHeadline"), "");
    }

    void newFilesAndAVanishedFolderAreNoticed()
    {
        const OpenEditor editor(testGame("lanterns"));
        QVERIFY(QDir(editor.folder()).mkdir("more"));
        editor.save("singleton Weather { int rain; }", "more/weather.tide");
        QTRY_VERIFY(editor.hierarchyRows(2).contains("Weather"));

        QVERIFY(QDir(editor.folder()).removeRecursively());
        QTRY_VERIFY(editor.workspace().project().hasErrors());
        QVERIFY(QDir().mkdir(editor.folder()));
        editor.save(testGame("lanterns"));
        QTRY_VERIFY(!editor.hierarchyRows(2).contains("Weather"));
    }

    void aChangeWhilePlayingIsReloaded()
    {
        const OpenEditor editor(testGame("lanterns"));
        QVERIFY(editor.play());
        editor.save(testGame("lanterns").replace("Color(1, 0, 0)", "Color(0, 0, 1)"));
        QTRY_COMPARE(editor.pixelInViewport({60, 60}), QColor(Qt::blue));
        QCOMPARE(editor.state(), PlayState::Playing);
        QVERIFY(!editor.workspace().game().report().reload.hasRestarted);
    }

    void aFaultPausesAtItsLineAndCanBeMended_data()
    {
        QTest::addColumn<QString>("routine");
        QTest::addColumn<QString>("statement");
        QTest::addColumn<QString>("message");
        QTest::addColumn<int>("line");
        const QString system = "system Spin(Clock clock)";
        const QString loop = "while (clock.ticks > clock.limit) { }";
        QTest::newRow("loop in a system") << system << loop << "endless loop" << 7;
        QTest::newRow("loop in a handler") << "event(Rang) Spin(Clock clock)" << loop << "endless loop" << 7;
        QTest::newRow("loop in a view") << "view Spin(Clock clock)" << loop << "endless loop" << 7;
        QTest::newRow("recursion") << system << "if (clock.ticks > clock.limit) Debug.Log($\"{Dive(0)}\");"
                                   << "recurs" << 9;
        QTest::newRow("events") << system << "if (clock.ticks > clock.limit) Send(Echo { });"
                                << "endless chain" << 11;
        QTest::newRow("assert") << system << "Debug.Assert(clock.ticks <= clock.limit, \"late\");" << "late"
                                << 7;
    }

    void aFaultPausesAtItsLineAndCanBeMended()
    {
        QFETCH(const QString, routine);
        QFETCH(const QString, statement);
        QFETCH(const QString, message);
        QFETCH(const int, line);
        const OpenEditor editor(faultyGame(routine, statement));
        const auto fieldOf = [&](const QString& address) {
            const auto* row = editor.find<QWidget>(address);
            return row ? row->findChild<QLineEdit*>() : nullptr;
        };
        const auto shownTicks = [&] {
            return fieldOf("Clock.ticks") ? fieldOf("Clock.ticks")->text().toInt() : -1;
        };
        press(editor.window(), Qt::Key_F5);

        // The window answers while the game is stuck.
        if (statement.startsWith("while"))
            QTest::qWait(500);
        editor.clickInHierarchy("Clock");
        QCOMPARE(editor.textOf("subject"), "Clock");

        QTRY_COMPARE_WITH_TIMEOUT(editor.state(), PlayState::Faulted, 20000);
        QVERIFY(editor.textOf("alertHeadline").startsWith("Paused by a fault in "));
        QVERIFY2(editor.textOf("alertMessage").contains(message), qPrintable(editor.textOf("alertMessage")));
        QVERIFY(editor.find<SourceView>()->isVisible());
        QCOMPARE(editor.find<SourceView>()->currentLine(), line);

        // `Count` had run in the tick that failed. A view fails after a whole tick, which stands.
        const int tick = editor.status().tick;
        QVERIFY(routine.startsWith("view") ? tick > 2 : tick == 2);
        QTRY_COMPARE(shownTicks(), tick);

        if (message == "late") {
            const QSignalSpy reveals(&editor.workspace(), &Workspace::revealed);
            click(editor.find<QPushButton>("retry"));
            QTRY_COMPARE(reveals.count(), 1);
            QCOMPARE(editor.state(), PlayState::Faulted);
            QVERIFY(editor.workspace().pausedLine().link.isSomewhere());
        }

        enter(editor.find<QLineEdit>("timelineTick"), "1");
        QTRY_COMPARE(shownTicks(), 1);
        QCOMPARE(editor.textOf("alertHeadline"), "");
        QVERIFY(!editor.workspace().pausedLine().link.isSomewhere());

        enter(fieldOf("Clock.limit"), "1000000");
        press(editor.window(), Qt::Key_F5);
        QTRY_VERIFY(editor.status().tick > tick + 3);
        QCOMPARE(editor.state(), PlayState::Playing);
    }

    void aFaultAsTheMatchStartsCanOnlyBeRestarted()
    {
        const OpenEditor editor("scene Main { }\nevent(Spawned) Fill(with Main) { Debug.Assert(false); }");
        press(editor.window(), Qt::Key_F5);
        QTRY_COMPARE(editor.state(), PlayState::Faulted);
        QVERIFY(editor.textOf("alertHeadline").startsWith("Ended by a fault"));
        QCOMPARE(editor.find<QPushButton>("retry")->text(), "Restart");
        QVERIFY(!editor.find<QToolButton>("Step Back One Tick")->isEnabled());

        press(editor.window(), Qt::Key_F8);
        QCOMPARE(editor.state(), PlayState::Stopped);
    }

    void stopEndsAnEndlessLoop()
    {
        const OpenEditor editor(faultyGame("system Spin(Clock clock)", "while (clock.ticks > 2) { }"));
        const RunningGame& game = editor.workspace().game();
        const std::uint64_t firstPreview = game.report().run;
        press(editor.window(), Qt::Key_F5);
        // The loop may begin before the game has reported anything.
        QTRY_COMPARE(editor.state(), PlayState::Playing);
        QTest::qWait(300);
        click(editor.find<QToolButton>("Stop"));
        QTRY_VERIFY(game.report().run > firstPreview && editor.status().state == GameState::Previewing);
        QVERIFY(editor.workspace().findings().empty());
    }

    void aFloodOfLogsKeepsOnlyTheNewest()
    {
        const OpenEditor editor(
            "scene Main { }\nsystem Shout() { for (var i = 0; i < 3000; i++) Debug.Log($\"{i}\"); }");
        QVERIFY(editor.play());
        const QAbstractItemModel* log = editor.find<ConsoleList>("Log")->model();
        QTRY_VERIFY_WITH_TIMEOUT(editor.status().tick > 20 && log->rowCount() >= int{ConsoleModel::capacity},
                                 20000);
        press(editor.window(), Qt::Key_F9);
        QTRY_COMPARE(log->rowCount(), static_cast<int>(ConsoleModel::capacity));
        QCOMPARE(log->index(log->rowCount() - 1, 0).data().toString(), "2999");
        press(editor.window(), Qt::Key_F8);
        editor.find<QWidget>("Console")->raise();
        click(editor.find<QToolButton>("Clear the log"));
        QCOMPARE(log->rowCount(), 0);
    }

private:
    static QString faultyGame(const QString& routine, const QString& statement)
    {
        return "scene Main { }\n"
               "singleton Clock { int ticks; int limit = 2; }\n"
               "event Rang { }\n"
               "system Count(mut Clock clock) { clock.ticks += 1; Send(Rang { }); }\n" +
               routine + "\n{\n    " + statement + "\n}\n" +
               "int Dive(int depth) { return Dive(depth + 1) + Dive(depth + 2); }\n"
               "event Echo { }\n"
               "event(Echo) Answer() { Send(Echo { }); }\n";
    }
};

TIDEPOOL_TEST(BadGamesTest)

} // namespace tidepool

#include "bad_games_test.moc"
