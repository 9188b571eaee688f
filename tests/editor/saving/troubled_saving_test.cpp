#include "editor/project/new_game.h"
#include "editor/project/saving/saving_elsewhere.h"
#include "tests/editor/saving/game_on_disk.h"
#include "tests/support/disk_faults.h"

#include <QFileDialog>
#include <QLineEdit>

namespace tidepool {

class TroubledSavingTest : public QObject {
    Q_OBJECT

    static void chooseFolder(const EditorOn& editor, const QString& folder)
    {
        auto* dialog = editor.find<QFileDialog>();
        QVERIFY(dialog && activate(dialog));
        dialog->findChild<QLineEdit*>("fileNameEdit")->setText(folder);
        static_cast<QDialog*>(dialog)->accept();
    }

private slots:
    void aReadOnlyGameIsSavedElsewhere()
    {
        const GameOnDisk game;
        game.write("art/notes.txt", "Notes");
        const EditorOn editor(game.path());
        editor.setKilos("Cart", 25);
        QTRY_COMPARE(game.journals().size(), 1);
        {
            const ReadOnlyPath readOnly(game.path());
            editor.pressSave();
        }
        QVERIFY(editor.textOf("saveFailureMessage").contains("game.tide: Permission denied"));

        create_directory(game.path("../copy"));
        click(editor.find<QWidget>("saveElsewhere"));
        chooseFolder(editor, game.pathOfFile("../copy"));
        QCOMPARE(editor.workspace().documents().game(), game.path("../copy"));
        QCOMPARE(game.onDisk("../copy/game.tide"), GameOnDisk::weighing(25));
        QCOMPARE(game.onDisk("../copy/art/notes.txt"), "Notes");
        QCOMPARE(game.onDisk(), GameOnDisk::weighing(10));
        QVERIFY(game.journals().isEmpty());
    }

    void aFolderThatVanishesIsSavedAgainInFull()
    {
        const GameOnDisk game;
        game.write("code/other.tide", "// Not edited.\r\n");
        const EditorOn editor(game.path());
        editor.setKilos("Cart", 25);
        remove_all(game.path());
        QTRY_VERIFY(editor.textOf("gameGoneHeadline").contains("folder"));
        editor.setKilos("Cart", 30);
        QTRY_VERIFY(game.isJournalled("kilos = 30"));

        click(editor.find<QWidget>("saveGoneAgain"));
        QCOMPARE(game.onDisk(), GameOnDisk::weighing(30));
        QCOMPARE(game.onDisk("code/other.tide"), "// Not edited.\r\n");
        QCOMPARE(editor.textOf("gameGoneHeadline"), "");
        QTRY_VERIFY(!editor.workspace().project().isCompiling() && !editor.workspace().project().hasErrors());
    }

    void editsFollowAFolderThatWasMovedButOverwriteNoOtherGame()
    {
        const GameOnDisk game;
        Workspace workspace(game.path());
        workspace.editing().type(game.path("game.tide"), GameOnDisk::weighing(25).toStdString(), "Typing",
                                 false);
        const Documents& documents = workspace.documents();
        QVERIFY(saveElsewhere(documents, game.path("inside")).value_or("").contains("outside the game"));

        rename(game.path(), game.path("../moved"));
        const GameOnDisk other;
        other.save(GameOnDisk::weighing(70));
        QVERIFY(saveElsewhere(documents, other.path()).value_or("").contains("empty folder"));
        QCOMPARE(other.onDisk(), GameOnDisk::weighing(70));
        QVERIFY(!saveElsewhere(documents, game.path("../moved")));
        QCOMPARE(game.onDisk("../moved/game.tide"), GameOnDisk::weighing(25));
    }

    void oneEditorsSaveIsNotOverwrittenByAnothers_data()
    {
        QTest::addColumn<bool>("hasUnreadableFile");
        QTest::newRow("a sound game") << false;
        QTest::newRow("a game that cannot be read in full") << true;
    }

    void oneEditorsSaveIsNotOverwrittenByAnothers()
    {
        QFETCH(const bool, hasUnreadableFile);
        const GameOnDisk game;
        Workspace first(game.path());
        Workspace second(game.path());
        first.editing().type(game.path("game.tide"), GameOnDisk::weighing(25).toStdString(), "Typing", false);
        second.editing().type(game.path("game.tide"), GameOnDisk::weighing(30).toStdString(), "Typing",
                              false);
        if (hasUnreadableFile) {
            game.write("huge.tide", "");
            resize_file(game.path("huge.tide"), largestTextFile + 1);
        }
        QVERIFY(!first.documents().save());
        QVERIFY(second.documents().save().value_or("").contains("has also changed on disk"));
        QCOMPARE(second.documents().readError().empty(), !hasUnreadableFile);
        QCOMPARE(game.onDisk(), GameOnDisk::weighing(25));
        second.documents().keepEdits();
        QVERIFY(!second.documents().save());
        QCOMPARE(game.onDisk(), GameOnDisk::weighing(30));
    }

    void aNewGameThatDoesNotFitCanBeTriedAgain()
    {
        const QTemporaryDir folder;
        std::optional<FullDisk> disk(std::in_place, 100);
        const std::optional<std::string> failure = createGame(toPath(folder.path()));
        disk.reset();
        QVERIFY(failure.value_or("").starts_with("Cannot write"));
        QVERIFY(!createGame(toPath(folder.path())));
    }
};

TIDEPOOL_TEST(TroubledSavingTest)

} // namespace tidepool

#include "troubled_saving_test.moc"
