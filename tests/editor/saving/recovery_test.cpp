#include "core/base/replace_file.h"
#include "editor/project/saving/edit_journal.h"
#include "editor/project/saving/recovery.h"
#include "tests/editor/saving/game_on_disk.h"
#include "tests/support/disk_faults.h"

#include <QAbstractButton>
#include <QMessageBox>
#include <QScopeGuard>
#include <QSignalSpy>

namespace tidepool {

class RecoveryTest : public QObject {
    Q_OBJECT

    /// An editor but for its window. Its end is one that the user did not ask for.
    struct BareEditor {
        explicit BareEditor(const std::filesystem::path& game) : workspace(game) {}

        void type(const std::filesystem::path& file, const QByteArray& text)
        {
            workspace.editing().type(file, text.toStdString(), "Typing", true);
        }

        Workspace workspace;
        EditJournal journal{workspace.documents()};
        Recovery recovery{workspace.documents(), workspace.editing(), journal};
    };

    static void leaveUnsaved(const GameOnDisk& game, int kilos)
    {
        BareEditor(game.path()).type(game.path("game.tide"), GameOnDisk::weighing(kilos));
    }

private slots:
    void typingAndDraggingAreJournalledWhileTheyGoOn()
    {
        const GameOnDisk game;
        BareEditor editor(game.path());
        int kilos = 100;
        QVERIFY(QTest::qWaitFor([&] {
            editor.type(game.path("game.tide"), GameOnDisk::weighing(++kilos) + "// Typed.");
            return game.isJournalled("Typed.");
        }));
        // Once the file is modified, a key changes nothing else that could be listened to.
        QVERIFY(QTest::qWaitFor([&] {
            editor.type(game.path("game.tide"), GameOnDisk::weighing(++kilos) + "// More.");
            return game.isJournalled("More.");
        }));

        Editing::Gesture drag(editor.workspace.editing(), "Drag");
        QVERIFY(QTest::qWaitFor([&] {
            drag.update([&](authoring::SceneWriter& writer) {
                writer.transaction().makeFile(game.path("dragged.tide"), "// " + std::to_string(++kilos));
            });
            return game.isJournalled("dragged.tide");
        }));
        QCOMPARE(game.journals().size(), 1);
        QCOMPARE(QDir(game.folder()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
                 {"game.tide"});
    }

    void changedNewAndDeletedFilesComeBackAsOneStep()
    {
        const GameOnDisk game;
        game.save("// Old.", "old.tide");
        BareEditor(game.path()).workspace.editing().perform("Edit", [&](authoring::SceneWriter& writer) {
            writer.transaction().splice(game.path("game.tide"),
                                        authoring::Splices::between(GameOnDisk::weighing(10).toStdString(),
                                                                    GameOnDisk::weighing(25).toStdString()));
            writer.transaction().makeFile(game.path("a b/né%20.tide"), "\nend\n");
            writer.transaction().deleteFile(game.path("old.tide"));
        });

        const EditorOn editor(game.path());
        QVERIFY(editor.textOf("recoveryHeadline").contains("and 2 other files"));
        QVERIFY(editor.textOf("recoveryMessage").endsWith("never saved."));
        QCOMPARE(editor.latest(), GameOnDisk::weighing(10));
        click(editor.find<QWidget>("restoreRecovered"));
        QCOMPARE(editor.textOf("recoveryHeadline"), "");
        QCOMPARE(editor.steps(), 1);
        QCOMPARE(game.onDisk(), GameOnDisk::weighing(10));
        QVERIFY(game.isJournalled("kilos = 25"));

        editor.pressCtrl(Qt::Key_Z);
        QVERIFY(!editor.workspace().documents().isModified());
        editor.pressCtrl(Qt::Key_Y);
        editor.pressSave();
        QCOMPARE(game.onDisk(), GameOnDisk::weighing(25));
        QCOMPARE(game.onDisk("a b/né%20.tide"), "\nend\n");
        QVERIFY(!exists(game.path("old.tide")));
        QTRY_VERIFY(game.journals().isEmpty());
    }

    void theBarSaysThatAFileHasChangedAndDiscardDropsTheEdits()
    {
        const GameOnDisk game;
        leaveUnsaved(game, 25);
        game.save(GameOnDisk::weighing(70));
        const EditorOn editor(game.path());
        QVERIFY(editor.textOf("recoveryMessage").contains("game.tide changed on disk"));
        click(editor.find<QWidget>("discardRecovered"));
        QCOMPARE(editor.textOf("recoveryHeadline"), "");
        QCOMPARE(editor.latest(), GameOnDisk::weighing(70));
        QVERIFY(game.journals().isEmpty());
    }

    void nothingIsDroppedBeforeTheAnswer()
    {
        const GameOnDisk game;
        leaveUnsaved(game, 25);
        EditorOn editor(game.path());
        editor.setKilos("Cart", 30);
        QVERIFY(editor.textOf("recoveryMessage").contains("you have edited game.tide"));
        editor.pressSave();
        editor.setKilos("Cart", 40);
        QTRY_VERIFY(game.isJournalled("kilos = 40"));

        editor.launcher().open(game.path());
        auto* question = editor.find<QMessageBox>();
        QVERIFY(question && activate(question));
        click(question->button(QMessageBox::Discard));
        QVERIFY(activate(editor.window()));
        QCOMPARE(game.journals().size(), 1);
        click(editor.find<QWidget>("restoreRecovered"));
        QCOMPARE(editor.latest(), GameOnDisk::weighing(25));
    }

    void restoredFilesKeepTheirForm()
    {
        const GameOnDisk game;
        const auto asNotepad = [](const QByteArray& text) {
            return QByteArray::fromStdString(
                encodeText(text.toStdString(), {TextForm::Encoding::Utf16Le, TextForm::LineEnd::CrLf}));
        };
        game.write("kept.tide", asNotepad("// One\n"));
        game.write("lost.tide", asNotepad("// One\n"));
        {
            BareEditor editor(game.path());
            editor.type(game.path("kept.tide"), "// Två\n");
            editor.type(game.path("lost.tide"), "// Tre\n");
        }
        remove(game.path("lost.tide"));
        BareEditor editor(game.path());
        editor.recovery.restore();
        QVERIFY(!editor.workspace.documents().save());
        QCOMPARE(game.onDisk("kept.tide"), asNotepad("// Två\n"));
        QCOMPARE(game.onDisk("lost.tide"), asNotepad("// Tre\n"));
    }

    void aGameOfOneFileIsKnownByAnyPath()
    {
        const GameOnDisk game;
        BareEditor(game.path("game.tide")).type(game.path("game.tide"), GameOnDisk::weighing(25));
        create_symlink(game.path("game.tide"), game.path("link.tide"));
        BareEditor editor(game.path("link.tide"));
        editor.recovery.restore();
        QVERIFY(!editor.workspace.documents().save());
        QCOMPARE(game.onDisk(), GameOnDisk::weighing(25));
    }

    void editsThatWereSavedAfterAllAreNotOffered()
    {
        const GameOnDisk game;
        leaveUnsaved(game, 25);
        game.save(GameOnDisk::weighing(25));
        QVERIFY(!BareEditor(game.path()).recovery.offer());
        QVERIFY(game.journals().isEmpty());
    }

    void twoEditorsLeaveEachOthersJournalAlone()
    {
        const GameOnDisk game;
        std::optional<BareEditor> first(game.path());
        first->type(game.path("game.tide"), GameOnDisk::weighing(25));
        first->journal.flush();
        // However long it has been open.
        last_write_time(toPath(game.journals().value(0).filePath() + ".lock"),
                        std::filesystem::file_time_type::clock::now() - std::chrono::hours(50));

        std::optional<BareEditor> second(game.path());
        QVERIFY(!second->recovery.offer());
        second->type(game.path("game.tide"), GameOnDisk::weighing(30));
        second->journal.flush();
        QVERIFY(game.isJournalled("kilos = 25") && game.isJournalled("kilos = 30"));
        first.reset();
        second.reset();

        BareEditor third(game.path());
        QVERIFY(!BareEditor(game.path()).recovery.offer());
        for (const int left : {1, 0}) {
            QVERIFY(third.recovery.offer());
            third.recovery.discard();
            QCOMPARE(game.journals().size(), left);
        }
    }

    void aJournalThatCannotBeReadIsKept()
    {
        const GameOnDisk game;
        leaveUnsaved(game, 25);
        const std::filesystem::path journal = toPath(game.journals().value(0).filePath());
        const std::string whole = readFileBytes(journal, largestTextFile);
        for (std::size_t size = 0; size < whole.size(); ++size)
            QVERIFY_THROWS_EXCEPTION(FileError, decodeJournal(whole.substr(0, size)));
        for (const char* name : {"../out.tide", "/out.tide", "notes.txt"})
            QVERIFY_THROWS_EXCEPTION(FileError, decodeJournal(encodeJournal(game.path(), {{.name = name}})));

        QVERIFY(!replaceFile(journal, "tidepool journal 2\n"));
        const EditorOn editor(game.path());
        QVERIFY(editor.textOf("recoveryMessage").contains("another version"));
        QVERIFY(!editor.find<QWidget>("restoreRecovered")->isVisible());
        QVERIFY(exists(journal));
    }

    void aDamagedJournalDoesNotHideASoundOne()
    {
        const GameOnDisk game;
        leaveUnsaved(game, 25);
        const std::filesystem::path sound = toPath(game.journals().value(0).filePath());
        last_write_time(sound, last_write_time(sound) - std::chrono::hours(1));
        QVERIFY(!replaceFile(sound.parent_path() / "newer.journal", "torn"));
        BareEditor editor(game.path());
        QCOMPARE(editor.recovery.offer().value().journal, sound);
        editor.recovery.restore();
        QVERIFY(!editor.recovery.offer().value().readError.empty());
    }

    void aRestoredJournalStaysUntilTheNewOneIsWritten()
    {
        const GameOnDisk game;
        leaveUnsaved(game, 25);
        BareEditor editor(game.path());
        const std::filesystem::path older = editor.recovery.offer().value().journal;
        const QSignalSpy failures(&editor.journal, &EditJournal::failed);
        {
            const FullDisk disk(16);
            editor.recovery.restore();
            editor.journal.flush();
        }
        QVERIFY(exists(older));
        QTRY_VERIFY(!exists(older));
        QVERIFY(game.isJournalled("kilos = 25"));
        QCOMPARE(failures.size(), 1);
    }

    void aFailingJournalIsToldOf()
    {
        const GameOnDisk game;
        const auto restore =
            qScopeGuard([usual = qgetenv("XDG_STATE_HOME")] { qputenv("XDG_STATE_HOME", usual); });
        game.write("../state", "A file is in the way.");
        qputenv("XDG_STATE_HOME", game.pathOfFile("../state").toUtf8());
        const EditorOn editor(game.path());
        editor.setKilos("Cart", 25);
        QTRY_VERIFY(editor.textOf("journalFailureMessage").contains("Not a directory"));
        remove(game.path("../state"));
        editor.setKilos("Cart", 30);
        QTRY_COMPARE(editor.textOf("journalFailureMessage"), "");
        QVERIFY(game.isJournalled("kilos = 30"));
    }
};

TIDEPOOL_TEST(RecoveryTest)

} // namespace tidepool

#include "recovery_test.moc"
