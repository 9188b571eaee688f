#include "core/runtime/draw/draw_list.h"
#include "editor/project/settings/recent_games.h"
#include "editor/widgets/wording.h"
#include "tests/editor/open_editor.h"

#include <QAbstractButton>
#include <QAction>
#include <QDir>
#include <QDockWidget>
#include <QLineEdit>
#include <QMessageBox>
#include <QSettings>
#include <QTabBar>

namespace tidepool {

class LauncherTest : public QObject {
    Q_OBJECT

    static QDialog* dialogOf(const Launcher& launcher)
    {
        auto* dialog = launcher.window()->findChild<QDialog*>();
        return dialog && activate(dialog) ? dialog : nullptr;
    }

private slots:
    void init() { QSettings().clear(); }

    void whatIsBundledIsCopiedAndPlaysCleanly_data()
    {
        QTest::addColumn<QString>("button");
        QTest::newRow("template") << "New Game";
        QVERIFY(!bundledExamples().empty());
        for (const Example& example : bundledExamples()) {
            QVERIFY(!example.summary.empty());
            QTest::newRow(example.name.c_str()) << toQString(example.name);
        }
    }

    void whatIsBundledIsCopiedAndPlaysCleanly()
    {
        QFETCH(const QString, button);
        const QTemporaryDir home;
        Launcher launcher;
        launcher.showWelcome();
        QVERIFY(activate(launcher.window()));
        click(launcher.window()->findChild<QAbstractButton*>(button));
        QDialog* dialog = dialogOf(launcher);
        QVERIFY(dialog);
        typeInto(dialog->findChild<QLineEdit*>("location"), home.path());
        enter(dialog->findChild<QLineEdit*>("name"), "mine");

        auto* window = qobject_cast<MainWindow*>(launcher.window());
        QVERIFY(window && activate(window));
        QCOMPARE(recentGames(), QStringList(home.filePath("mine")));
        press(window, Qt::Key_F5);
        const auto isUnderWay = [&] {
            const GameReport& report = window->workspace().game().report();
            // A game that starts in a menu has no match to tick, but it draws.
            return report.status.state == GameState::Playing &&
                   (report.status.hasMatch ? report.status.tick > 5 : !report.picture->world.batches.empty());
        };
        QTRY_VERIFY_WITH_TIMEOUT(isUnderWay(), 20000);
        // Holdfast has two warnings on purpose, for the schedule's advice to fix.
        QCOMPARE(window->workspace().findings().size(), button == "holdfast" ? 2U : 0U);
    }

    void aNewGameNeverOverwrites()
    {
        const QTemporaryDir home;
        QFile mine(home.filePath("game.tide"));
        QVERIFY(mine.open(QIODevice::WriteOnly) && mine.write("mine") == 4 && mine.flush());
        QVERIFY(createGame(toPath(home.path())).value_or("").ends_with("is not an empty folder."));
        QVERIFY(createGame(toPath(mine.fileName())).has_value());
        QVERIFY(createGame(toPath(mine.fileName() + "/inside")).value_or("").starts_with("Cannot write"));
        QCOMPARE(QFileInfo(mine.fileName()).size(), 4);
    }

    void aFolderWithNoGameIsRefused()
    {
        const QTemporaryDir empty;
        Launcher launcher;
        launcher.showWelcome();
        const QWidget* welcome = launcher.window();
        QVERIFY(!launcher.open(toPath(empty.path())));
        QCOMPARE(launcher.window(), welcome);
        QVERIFY(welcome->findChild<QMessageBox*>()->text().contains(empty.path()));
        QVERIFY(recentGames().isEmpty());
    }

    void aRecentGameReopensWithItsLayoutUntilThatIsReset()
    {
        OpenEditor editor(testGame("lanterns"));
        const auto* tabs = editor.window()->findChild<QTabBar*>({}, Qt::FindDirectChildrenOnly);
        QTRY_VERIFY(tabs->findChild<QAbstractButton*>("Close Console"));
        click(tabs->findChild<QAbstractButton*>("Close Console"));
        press(editor.window(), Qt::Key_W, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(!editor.window());

        QVERIFY(activate(editor.launcher().window()));
        click(editor.launcher().window()->findChild<QAbstractButton*>("game"));
        QVERIFY(editor.window() && activate(editor.window()));
        QVERIFY(!editor.find<QDockWidget>("Console")->isVisible());

        editor.find<QDockWidget>("Inspector")->setFloating(true);
        editor.find<QAction>("Reset Layout")->trigger();
        QVERIFY(editor.find<QDockWidget>("Console")->isVisible());
        QVERIFY(!editor.find<QDockWidget>("Inspector")->isFloating());
    }
};

TIDEPOOL_TEST(LauncherTest)

} // namespace tidepool

#include "launcher_test.moc"
