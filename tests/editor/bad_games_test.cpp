#include "editor/code/source_view.h"
#include "editor/console/console_list.h"
#include "tests/editor/open_editor.h"

#include <QDir>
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

    void anEndlessLoopIsShownAtItsLine_data()
    {
        QTest::addColumn<QString>("routine");
        QTest::newRow("system") << "system Spin(Clock clock)";
        QTest::newRow("handler") << "event(Rang) Spin(Clock clock)";
        QTest::newRow("view") << "view Spin(Clock clock)";
    }

    void anEndlessLoopIsShownAtItsLine()
    {
        QFETCH(const QString, routine);
        const OpenEditor editor(loopingGame(routine));
        press(editor.window(), Qt::Key_F5);

        // The window answers while the game is stuck.
        QTest::qWait(500);
        editor.clickInHierarchy("Clock");
        QCOMPARE(editor.textOf("subject"), "Clock");

        QTRY_COMPARE_WITH_TIMEOUT(editor.state(), PlayState::Faulted, 20000);
        QCOMPARE(editor.textOf("alertHeadline"), "The game was stopped");
        QVERIFY(editor.find<SourceView>()->isVisible());
        QCOMPARE(editor.find<SourceView>()->currentLine(), 7);

        press(editor.window(), Qt::Key_F8);
        QTRY_COMPARE(editor.status().state, GameState::Previewing);
        QCOMPARE(editor.textOf("alertHeadline"), "");
    }

    void stopEndsAnEndlessLoop()
    {
        const OpenEditor editor(loopingGame("system Spin(Clock clock)"));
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
        click(editor.find<QToolButton>("Clear the log"));
        QCOMPARE(log->rowCount(), 0);
    }

private:
    static QString loopingGame(const QString& routine)
    {
        return "scene Main { }\n"
               "singleton Clock { int ticks; }\n"
               "event Rang { }\n"
               "system Count(mut Clock clock) { clock.ticks += 1; Send(Rang { }); }\n" +
               routine + "\n{\n    while (clock.ticks > 2) { }\n}\n";
    }
};

TIDEPOOL_TEST(BadGamesTest)

} // namespace tidepool

#include "bad_games_test.moc"
