#include "core/base/replace_file.h"
#include "core/runtime/recording/recording_file.h"
#include "editor/project/saving/edit_journal.h"
#include "editor/project/settings/c_permission.h"
#include "editor/widgets/wording.h"
#include "tests/editor/open_editor.h"

#include <QFileInfo>

namespace tidepool {

class CPermissionTest : public QObject {
    Q_OBJECT

private slots:
    void cIsBuiltOnlyOnceAllowed()
    {
        const OpenEditor editor("scene Main { }");
        const auto* question = editor.find<QWidget>("cPermission");
        QVERIFY(!question->isVisible());
        editor.save("float Size(void) { return 40; }", "size.c");
        editor.save("scene Main { }\nextern float Size();\nview Show() { Draw.Circle(float2(0), Size(), "
                    "Color.red); }");
        QTRY_VERIFY(question->isVisible());
        QTRY_VERIFY(editor.workspace().game().fault());
        QCOMPARE(editor.textOf("alertHeadline"), "");

        click(editor.find<QWidget>("denyC"));
        QVERIFY(!question->isVisible());
        QCOMPARE(editor.textOf("alertHeadline"), "The preview failed");
        QVERIFY(cPermissionOf(toPath(editor.folder())) == CPermission::Denied);
        press(editor.window(), Qt::Key_F5);
        QTRY_VERIFY(question->isVisible());
        QVERIFY(!QFileInfo::exists(editor.folder() + "/.tide"));

        click(editor.find<QWidget>("allowC"));
        QTRY_VERIFY(editor.state() == PlayState::Playing && editor.status().tick > 0);
        QVERIFY(!question->isVisible());

        editor.save("float Size(void) { return forty; }", "size.c");
        QTRY_VERIFY(editor.textOf("alertMessage").contains("forty"));
    }

    void aPackagesCThatArrivesDuringPlayWaitsForOneAnswer()
    {
        OpenEditor editor("scene Main { }");
        const QString mark = editor.pathOfFile("../ran");
        editor.save("package Dice\n", "../dice/tide.packages");
        editor.save("namespace Dice;\nextern int Roll();\nsystem Throw() { Debug.Assert(Roll() == 4); }",
                    "../dice/dice.tide");
        editor.save(
            QString("#include <stdio.h>\nint Roll(void) { return 4; }\n"
                    "__attribute__((constructor)) static void Mark(void) { fclose(fopen(\"%1\", \"w\")); }")
                .arg(mark),
            "../dice/dice.c");
        QVERIFY(editor.play());
        editor.save("../dice\n", "tide.packages");
        QTRY_VERIFY(editor.find<QWidget>("cPermission")->isVisible());
        QTRY_VERIFY(!editor.workspace().project().isCompiling());
        QVERIFY(!QFileInfo::exists(mark) && !QFileInfo::exists(editor.pathOfFile(".tide")));

        const auto run = editor.workspace().game().report().run;
        click(editor.find<QWidget>("allowC"));
        QTRY_VERIFY(QFileInfo::exists(mark));
        QTRY_VERIFY(!editor.workspace().game().report().program->cDeclarations.empty());
        QCOMPARE(editor.workspace().game().report().run, run);
        QTRY_VERIFY(!editor.workspace().project().isCompiling());

        // The same folder by another path is not asked about. A copy is, though it brings the built library.
        const std::filesystem::path game = toPath(editor.folder());
        create_directory_symlink(game, game.parent_path() / "link");
        QVERIFY(cPermissionOf(game.parent_path() / "link") == CPermission::Granted);
        copy(game, game.parent_path() / "copy", std::filesystem::copy_options::recursive);
        QVERIFY(QFile::remove(mark));
        QVERIFY(editor.launcher().open(game.parent_path() / "copy"));
        QTRY_VERIFY(editor.find<QWidget>("cPermission")->isVisible());
        QTRY_VERIFY(editor.workspace().game().fault());
        QVERIFY(!QFileInfo::exists(mark));
    }

    void aRecordingWaitsForAnAnswerOfItsOwn()
    {
        OpenEditor editor("scene Main { }");
        const std::filesystem::path recording = toPath(editor.pathOfFile("bug.tiderec"));
        RunRecording run;
        run.matches.emplace_back().start.scene = "Main";
        run.matches.front().ticks.resize(5000);
        QVERIFY(!replaceFile(recording, encodeRecording(run)));
        editor.launcher().showWelcome();
        editor.save(
            "scene Main { }\nextern float cbrtf(float x);\nsystem Root() { Debug.Assert(cbrtf(8) == 2); }");
        {
            Workspace ended(toPath(editor.folder()));
            const EditJournal journal(ended.documents());
            ended.editing().type(toPath(editor.pathOfFile("game.tide")), editor.onDisk().toStdString() + '\n',
                                 "Typing", true);
        }

        QVERIFY(editor.launcher().openGameOf(recording) && activate(editor.window()));
        QTRY_COMPARE(editor.state(), PlayState::Faulted);
        settleLayouts();
        // Restore takes its bar away, and Allow moves into its place.
        const QPoint restore =
            editor.find<QWidget>("restoreRecovered")->mapTo(editor.window(), QPoint(30, 12));
        QWindow* window = editor.window()->windowHandle();
        QTest::mouseDClick(window, Qt::LeftButton, {}, restore, 20);
        QCOMPARE(editor.window()->childAt(restore), editor.find<QWidget>("allowC"));
        QVERIFY(cPermissionOf(toPath(editor.folder())) == CPermission::Unasked);

        click(editor.find<QWidget>("allowC"));
        QTRY_VERIFY(editor.state() == PlayState::Playing && editor.status().tick > 0);
        QTRY_COMPARE(editor.workspace().game().report().history.last, 5000);
    }
};

TIDEPOOL_TEST(CPermissionTest)

} // namespace tidepool

#include "c_permission_test.moc"
