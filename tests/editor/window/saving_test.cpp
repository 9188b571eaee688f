#include "core/authoring/scenes/scene_files.h"
#include "tests/editor/window/edited_game.h"
#include "tests/support/disk_faults.h"

#include <QAbstractButton>
#include <QLineEdit>
#include <QMessageBox>
#include <QPointer>
#include <QStringDecoder>

namespace tidepool {

class SavingTest : public QObject {
    Q_OBJECT

    static QByteArray game()
    {
        return EditedGame::code +
               QByteArray("system Fill(mut Load load) { load.kilos += 1; }\n"
                          "prefab Level\n"
                          "{\n"
                          "    // The first.\n"
                          "    entity Cart { Load { kilos = 10, angle = 45deg /* steep */ }; }  \n"
                          "    entity Barrow{Load{kilos=2*3};}\n"
                          "}");
    }

    static QMessageBox* question(const OpenEditor& editor)
    {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        return editor.find<QMessageBox>();
    }

    static void answer(const OpenEditor& editor, QMessageBox::StandardButton button)
    {
        QMessageBox* box = question(editor);
        QVERIFY(box && QTest::qWaitForWindowExposed(box));
        click(box->button(button));
    }

    static void pressSaveOnAFullDisk(const EditedGame& editor)
    {
        const FullDisk disk(16);
        editor.pressCtrl(Qt::Key_S);
    }

private slots:
    void onlyWhatIsEditedChanges_data()
    {
        QTest::addColumn<QByteArray>("original");
        QTest::newRow("LF") << game();
        QTest::newRow("CRLF and a byte order mark") << "\xEF\xBB\xBF" + game().replace("\n", "\r\n");
    }

    void onlyWhatIsEditedChanges()
    {
        QFETCH(const QByteArray, original);
        const EditedGame editor(
            QStringDecoder(QStringDecoder::Utf8, QStringDecoder::Flag::ConvertInitialBom)(original));
        editor.pressCtrl(Qt::Key_S);
        QCOMPARE(editor.onDisk(), original);

        editor.setKilos("Cart", 25);
        QCOMPARE(editor.window()->windowTitle(), "*game");
        QCOMPARE(editor.onDisk(), original);
        editor.pressCtrl(Qt::Key_S);
        QCOMPARE(editor.onDisk(), QByteArray(original).replace("kilos = 10", "kilos = 25"));
        QCOMPARE(editor.window()->windowTitle(), "game");

        editor.pressCtrl(Qt::Key_Z);
        QCOMPARE(editor.window()->windowTitle(), "*game");
        editor.pressCtrl(Qt::Key_S);
        QCOMPARE(editor.onDisk(), original);
    }

    void whatIsStillBeingTypedIsSavedToo()
    {
        const EditedGame editor(game());
        editor.workspace().selection().select(EditedGame::at("Cart"));
        QTRY_VERIFY(editor.find<QWidget>("Load.kilos"));
        typeInto(editor.find<QWidget>("Load.kilos")->findChild<QLineEdit*>(), "25");
        editor.pressCtrl(Qt::Key_S);
        QCOMPARE(editor.onDisk(), game().replace("kilos = 10", "kilos = 25"));
    }

    void aSaveReplacesTheFileWhole()
    {
        const EditedGame editor(game());
        QFile reader(editor.folder() + "/game.tide");
        QVERIFY(reader.open(QIODevice::ReadOnly | QIODevice::Unbuffered));
        editor.setKilos("Cart", 25);
        editor.pressCtrl(Qt::Key_S);
        QVERIFY(editor.onDisk().contains("kilos = 25"));
        QCOMPARE(reader.readAll(), game());
        QCOMPARE(QDir(editor.folder()).entryList(QDir::Files | QDir::Hidden), {"game.tide"});
    }

    void aFullDiskKeepsTheOldFileAndTheEdits()
    {
        const EditedGame editor(game());
        editor.setKilos("Cart", 25);
        pressSaveOnAFullDisk(editor);
        QCOMPARE(editor.onDisk(), game());
        QVERIFY(editor.textOf("saveFailureMessage").contains("game.tide"));
        QCOMPARE(QDir(editor.folder()).entryList(QDir::Files | QDir::Hidden), {"game.tide"});
        QCOMPARE(editor.window()->windowTitle(), "*game");

        click(editor.find<QWidget>("saveAgain"));
        QCOMPARE(editor.onDisk(), game().replace("kilos = 10", "kilos = 25"));
        QCOMPARE(editor.textOf("saveFailureMessage"), "");
    }

    void aFailedSaveKeepsTheWindowOpen()
    {
        const EditedGame editor(game());
        editor.setKilos("Cart", 25);
        editor.workspace().editing().perform("New", [&](authoring::SceneWriter& writer) {
            createPrefab(writer, toPath(editor.folder()), "Wagon");
        });
        QVERIFY(QDir(editor.folder()).mkdir("Wagon.tprefab"));
        editor.window()->close();
        answer(editor, QMessageBox::Save);
        QCoreApplication::processEvents();
        QVERIFY(editor.window()->isVisible());
        QVERIFY(editor.textOf("saveFailureMessage").contains("Wagon.tprefab"));
        // It might refer to the prefab that could not be written.
        QCOMPARE(editor.onDisk(), game());
    }

    void leavingAsksAboutUnsavedEdits_data()
    {
        QTest::addColumn<QString>("way");
        QTest::addColumn<bool>("saves");
        QTest::newRow("the window's button") << "close" << true;
        QTest::newRow("Quit") << "quit" << false;
        QTest::newRow("Close Game") << "welcome" << false;
        QTest::newRow("another game") << "open" << true;
    }

    void leavingAsksAboutUnsavedEdits()
    {
        QFETCH(const QString, way);
        QFETCH(const bool, saves);
        EditedGame editor(game());
        const QPointer window = editor.window();
        const auto leave = [&] {
            QVERIFY(activate(window));
            if (way == "close")
                window->close();
            else if (way == "quit")
                editor.pressCtrl(Qt::Key_Q);
            else if (way == "welcome")
                press(window, Qt::Key_W, Qt::ControlModifier | Qt::ShiftModifier);
            else
                editor.launcher().open(toPath(EDITOR_TEST_GAMES "/lanterns.tide"));
        };
        editor.setKilos("Cart", 25);
        leave();
        answer(editor, QMessageBox::Cancel);
        QCOMPARE(editor.window(), window);
        QVERIFY(window->isVisible());
        QVERIFY(editor.text().contains("kilos = 25"));

        leave();
        answer(editor, saves ? QMessageBox::Save : QMessageBox::Discard);
        QTRY_VERIFY(!window || !window->isVisible());
        QCOMPARE(editor.onDisk().contains("kilos = 25"), saves);
    }

    void undoingEveryEditLeavesNothingToAskAbout()
    {
        const EditedGame editor(game());
        editor.setKilos("Cart", 25);
        editor.pressCtrl(Qt::Key_Z);
        QVERIFY(editor.window()->close());
        QVERIFY(!question(editor));
    }

    void aFileThatChangesOnDiskIsReloaded()
    {
        const EditedGame editor(game());
        editor.workspace().selection().select(EditedGame::at("Cart"));
        QTRY_COMPARE(editor.liveKilos(), 10);
        const auto count = editor.status().entityCount;
        editor.save(game().replace("kilos = 10", "kilos = 70"));
        QTRY_COMPARE(editor.liveKilos(), 70);
        QCOMPARE(editor.status().entityCount, count);
        QCOMPARE(editor.textOf("conflictHeadline"), "");
        QCOMPARE(editor.window()->windowTitle(), "game");
    }

    void unsavedEditsAreKeptUntilTheUserChooses()
    {
        const EditedGame editor(game());
        const QByteArray ours = game().replace("kilos = 10", "kilos = 25");
        const QByteArray theirs = game() + "\n// Theirs.";
        editor.setKilos("Cart", 25);
        editor.save(theirs);
        // Before the change has been noticed.
        editor.pressCtrl(Qt::Key_S);
        QVERIFY(editor.textOf("conflictHeadline").contains("game.tide"));
        QCOMPARE(editor.onDisk(), theirs);
        QCOMPARE(editor.text(), ours);

        click(editor.find<QWidget>("takeDiskVersions"));
        QCOMPARE(editor.text(), theirs);
        QCOMPARE(editor.textOf("conflictHeadline"), "");
        editor.pressCtrl(Qt::Key_Z);
        QCOMPARE(editor.text(), ours);

        editor.save(theirs + " Again.");
        QTRY_VERIFY(!editor.textOf("conflictHeadline").isEmpty());
        click(editor.find<QWidget>("keepEdits"));
        editor.pressCtrl(Qt::Key_S);
        QCOMPARE(editor.onDisk(), ours);
    }

    void aSceneWithMistakesIsShownEditedAndSaved()
    {
        const QByteArray stale = game().replace("Load{kilos=2*3};", "Gone { x = 1 }; Load { weight = 2 };");
        const EditedGame editor(stale);
        QTRY_COMPARE(editor.textOf("alertHeadline"),
                     "The scenes have 2 errors, so the preview leaves out what is wrong");
        editor.workspace().selection().select(EditedGame::at("Cart"));
        editor.setKilos("Cart", 25);
        QTRY_COMPARE(editor.liveKilos(), 25);
        editor.pressCtrl(Qt::Key_S);
        QCOMPARE(editor.onDisk(), QByteArray(stale).replace("kilos = 10", "kilos = 25"));
        press(editor.window(), Qt::Key_F5);
        QTRY_COMPARE(editor.textOf("alertHeadline"), "Cannot play: the scenes have 2 errors");
    }

    void playRunsUnsavedEditsAndStopRestoresThem()
    {
        const EditedGame editor(game());
        editor.workspace().selection().select(EditedGame::at("Cart"));
        editor.setKilos("Cart", 5000);
        const QString edited = editor.text();
        QVERIFY(editor.textOf("remark").contains("unsaved"));
        QVERIFY(editor.play());
        QTRY_VERIFY(editor.liveKilos() > 5000);
        QCOMPARE(editor.onDisk(), game());
        editor.pressCtrl(Qt::Key_Z);

        RunningGame& running = editor.workspace().game();
        running.apply(running.report().program, edit::Destroy{running.report().inspected->ref});
        QTRY_COMPARE(editor.liveKilos(), std::nullopt);
        press(editor.window(), Qt::Key_F8);
        QTRY_COMPARE(editor.liveKilos(), 5000);
        QCOMPARE(editor.text(), edited);
        QCOMPARE(editor.workspace().editing().history().count(), 1);
    }
};

TIDEPOOL_TEST(SavingTest)

} // namespace tidepool

#include "saving_test.moc"
