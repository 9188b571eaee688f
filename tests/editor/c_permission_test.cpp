#include "editor/project/settings/c_permission.h"
#include "editor/widgets/controls.h"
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
        QVERIFY(editor.play());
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

        click(editor.find<QWidget>("allowC"));
        QTRY_VERIFY(QFileInfo::exists(mark));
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
};

TIDEPOOL_TEST(CPermissionTest)

} // namespace tidepool

#include "c_permission_test.moc"
