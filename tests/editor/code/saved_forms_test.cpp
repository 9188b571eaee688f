#include "core/authoring/code/renaming.h"
#include "core/authoring/scenes/tree_edits.h"
#include "editor/project/saving/saving_elsewhere.h"
#include "tests/editor/code/open_code.h"
#include "tests/support/saved_forms.h"

#include <QMessageBox>

#include <array>

namespace tidepool {

class SavedFormsTest : public QObject {
    Q_OBJECT

    static inline const QString level =
        "// Café\nprefab Level\n{\n    entity Cart { Load { kilos = 5 }; }\n}\n";
    std::unique_ptr<OpenCode> m_editor;

private slots:
    void initTestCase() { m_editor = std::make_unique<OpenCode>(EditedGame::code + level); }
    void cleanupTestCase() { m_editor.reset(); }

    void everyEditIsSavedInTheFormOfItsFile_data() { addSavedForms(); }

    void everyEditIsSavedInTheFormOfItsFile()
    {
        QFETCH(const QString, form);
        const OpenCode& editor = *m_editor;
        Workspace& workspace = editor.workspace();
        QFile::remove(editor.pathOfFile("Chest.TPREFAB"));
        editor.write("game.tide", savedAs(form, EditedGame::code + level));
        editor.write("Crate.TPREFAB", savedAs(form, "prefab Crate\n{\n    Load; // Légère\n}\n"));
        workspace.documents().readDisk();
        QVERIFY(!workspace.documents().isModified());

        editor.setKilos("Cart", 25);
        QVERIFY(workspace.editing().perform("Add", [](authoring::SceneWriter& writer) {
            const ComponentId load = *writer.reader().program().findComponent("Load");
            const Value blank =
                writer.reader().componentOf(writer.require(EditedGame::at("Cart")), load)->value;
            createEntities(writer, {{"Level", {}}},
                           std::array{authoring::Blueprint{"Van", "", {{load, blank}}}});
        }));
        QVERIFY(workspace.editing().perform("Rename", [&](authoring::SceneWriter& writer) {
            authoring::Renamer(writer.reader())
                .apply(writer, workspace.documents().game(), {{"Crate", "Chest"}});
        }));
        QTRY_VERIFY(editor.shown().contains("Van"));
        editor.clickBefore("// Café");
        editor.type("// Thé\n");
        editor.keys("Ctrl+S");

        const QString edited = "// Thé\n// Café\nprefab Level\n{\n    entity Cart { Load { kilos = 25 }; }\n"
                               "    entity Van\n    {\n        Load { kilos = 25 };\n    }\n}\n";
        QCOMPARE(editor.onDisk(), savedAs(form, EditedGame::code + edited));
        QCOMPARE(editor.onDisk("Chest.TPREFAB"), savedAs(form, "prefab Chest\n{\n    Load; // Légère\n}\n"));
    }

    void linkedFilesAreWatchedAndSavedThroughTheirLinks()
    {
        const OpenCode& editor = *m_editor;
        editor.write("../real.tide", (EditedGame::code + level).toUtf8());
        editor.write("../shared/a.tide", "// One");
        QVERIFY(QFile::remove(editor.pathOfFile("game.tide")));
        for (const auto& [target, link] :
             {std::pair("../real.tide", "game.tide"), {"../shared", "lib"}, {".", "loop"}, {"..", "up"}})
            QVERIFY(QFile::link(target, editor.pathOfFile(link)));
        QTRY_COMPARE(editor.text("lib/a.tide"), "// One");
        editor.write("../shared/a.tide", "// Two");
        QTRY_COMPARE(editor.text("lib/a.tide"), "// Two");

        editor.setKilos("Cart", 7);
        editor.keys("Ctrl+S");
        QVERIFY(QFileInfo(editor.pathOfFile("game.tide")).isSymLink());
        QVERIFY(editor.onDisk("../real.tide").contains("kilos = 7"));

        editor.write("../shared/notes.txt", "Three");
        QCOMPARE(
            saveElsewhere(editor.workspace().documents(), toPath(editor.pathOfFile("../copy"))).value_or(""),
            "");
        QCOMPARE(editor.onDisk("../copy/lib/a.tide") + editor.onDisk("../copy/lib/notes.txt"), "// TwoThree");
    }

    void aFileWhoseNameIsNotUtf8IsSavedUnderThatName()
    {
        const OpenCode& editor = *m_editor;
        const std::filesystem::path odd = toPath(editor.folder()) / "caf\xE9.tide";
        editor.write("game.tide", EditedGame::code);
        editor.write(".level", level.toUtf8());
        rename(toPath(editor.pathOfFile(".level")), odd);
        editor.workspace().documents().readDisk();
        editor.setKilos("Cart", 8);
        editor.keys("Ctrl+S");
        QVERIFY(readTextFile(odd).text.find("kilos = 8") != std::string::npos);
        QVERIFY(remove(odd));
    }

    void aFolderWhoseNameIsNotUtf8IsRefusedWithTheReason()
    {
        const std::filesystem::path odd = toPath(m_editor->folder()) += "\xE9";
        create_symlink(toPath(m_editor->folder()), odd);
        const bool isOpened = m_editor->launcher().open(odd);
        remove(odd);
        QVERIFY(!isOpened);
        QVERIFY(m_editor->find<QMessageBox>()->text().contains("not UTF-8"));
    }
};

TIDEPOOL_TEST(SavedFormsTest)

} // namespace tidepool

#include "saved_forms_test.moc"
