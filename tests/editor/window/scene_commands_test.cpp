#include "editor/project/scene/places.h"
#include "tests/editor/window/edited_game.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QLineEdit>
#include <QMenu>
#include <QSignalSpy>

#include <algorithm>

namespace tidepool {

class SceneCommandsTest : public QObject {
    Q_OBJECT

    using Command = SceneCommands::Command;

    static QByteArray game()
    {
        return EditedGame::code + QByteArray("prefab Level\n"
                                             "{\n"
                                             "    entity Cart { Transform { localPosition = float3(4, 1, 0) "
                                             "}; Load { kilos = 10, next = Barrow }; }\n"
                                             "    entity Barrow { Transform { localPosition = float3(6, 1, "
                                             "0) }; Load { next = Shed }; }\n"
                                             "    entity Shed { }\n"
                                             "}\n");
    }

    /// A panel that takes the commands' keys, and has the focus.
    static QWidget* addPanel(const OpenEditor& editor)
    {
        auto* panel = new QWidget(editor.window());
        editor.workspace().commands().addShortcutsTo(panel);
        panel->show();
        panel->setFocus();
        return panel;
    }

    static void select(const OpenEditor& editor, std::initializer_list<const char*> names)
    {
        std::vector<authoring::EntityPath> paths;
        std::ranges::transform(names, std::back_inserter(paths), EditedGame::at);
        editor.workspace().selection().set(paths);
    }

    static QAction* action(const OpenEditor& editor, Command command)
    {
        return editor.workspace().commands().action(command);
    }

    static QAction* inEditMenu(const OpenEditor& editor, const QString& name)
    {
        return editor.find<QMenu>("editMenu")->findChild<QAction*>(name);
    }

private slots:
    void keysEditTheSelectionAndUndoNamesEachStep()
    {
        const EditedGame editor(game());
        addPanel(editor);
        select(editor, {"Cart", "Barrow"});
        editor.pressCtrl(Qt::Key_D);
        QVERIFY(editor.text().contains("next = Barrow2"));
        QCOMPARE(editor.text().count("next = Shed"), 2);
        QVERIFY(editor.workspace().selection().contains(EditedGame::at("Cart2")));
        QCOMPARE(inEditMenu(editor, "Undo")->text(), "Undo Duplicate 2 Entities");

        select(editor, {"Shed"});
        press(editor.window(), Qt::Key_Delete);
        QVERIFY(!editor.text().contains("Shed"));
        press(editor.window(), Qt::Key_N, Qt::ControlModifier | Qt::ShiftModifier);
        press(editor.window(), Qt::Key_N, Qt::AltModifier | Qt::ShiftModifier);
        const QSignalSpy renames(&editor.workspace().commands(), &SceneCommands::renameRequested);
        QVERIFY(editor.workspace().selection().contains(EditedGame::at("Entity.Entity")));
        const QString edited = editor.text();

        for (int step = 0; step < 4; ++step)
            editor.pressCtrl(Qt::Key_Z);
        QCOMPARE(editor.text(), game());
        QVERIFY(!inEditMenu(editor, "Undo")->isEnabled());
        editor.pressCtrl(Qt::Key_Y);
        QCOMPARE(inEditMenu(editor, "Redo")->text(), "Redo Delete Shed");
        for (int step = 0; step < 3; ++step)
            press(editor.window(), Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(editor.text(), edited);

        editor.pressCtrl(Qt::Key_A);
        QCOMPARE(editor.workspace().selection().items().size(), 6U);
        press(editor.window(), Qt::Key_F2);
        QCOMPARE(renames.size(), 1);
    }

    void aTextFieldKeepsItsKeys()
    {
        const EditedGame editor(game());
        auto* field = new QLineEdit("text", addPanel(editor));
        field->show();
        field->setFocus();
        select(editor, {"Cart"});
        const QSignalSpy frames(&editor.workspace().commands(), &SceneCommands::frameRequested);
        for (const bool isReadOnly : {false, true}) {
            field->setReadOnly(isReadOnly);
            for (const Qt::Key key : {Qt::Key_Delete, Qt::Key_F, Qt::Key_F2})
                press(field, key);
            for (const Qt::Key key : {Qt::Key_D, Qt::Key_X, Qt::Key_A})
                editor.pressCtrl(key);
        }
        QCOMPARE(field->text(), "textf");
        QCOMPARE(editor.text(), game());
        QCOMPARE(frames.size(), 0);
    }

    void entitiesAreCutFromOneGameAndPastedIntoAnother()
    {
        {
            const EditedGame editor(game());
            addPanel(editor);
            select(editor, {"Cart", "Barrow"});
            editor.pressCtrl(Qt::Key_X);
            QVERIFY(!editor.text().contains("Cart"));
        }
        const EditedGame other(EditedGame::code + QString("prefab Level { }"));
        addPanel(other);
        other.pressCtrl(Qt::Key_V);
        QVERIFY(other.text().contains("Load { kilos = 10, next = Barrow };"));
        QVERIFY(other.text().contains("Load { next = default };"));

        QMenu menu;
        other.workspace().commands().fillMenu(menu, glm::vec2(-1, 3));
        const QList<QAction*> items = menu.actions();
        (*std::ranges::find(items, "&Paste Here", &QAction::text))->trigger();
        QVERIFY(other.text().contains("float3(-1, 3, 0)") && other.text().contains("float3(1, 3, 0)"));
        select(other, {"Cart2"});
        QTRY_COMPARE(other.liveKilos(), 10);
    }

    void commandsAreEnabledOnlyWhereTheyApply()
    {
        const EditedGame editor(game());
        const auto isEnabled = [&](Command command) { return action(editor, command)->isEnabled(); };
        QApplication::clipboard()->setText("A shopping list");
        QVERIFY(isEnabled(Command::CreateEntity) && !isEnabled(Command::Delete) &&
                !isEnabled(Command::Paste));
        editor.workspace().selection().select(authoring::EntityPath{"Level"});
        QVERIFY(isEnabled(Command::CreateChild) && !isEnabled(Command::Rename) && !isEnabled(Command::Cut));
        select(editor, {"Cart"});
        QVERIFY(isEnabled(Command::Delete) && isEnabled(Command::MakePrefab) && !isEnabled(Command::Unpack));
        QVERIFY(editor.play());
        QVERIFY(isEnabled(Command::Delete) && isEnabled(Command::CreateEntity) && isEnabled(Command::Frame));
        QVERIFY(!isEnabled(Command::Rename) && !isEnabled(Command::MakePrefab));
    }

    void aRefusalIsToldForAWhile()
    {
        const EditedGame editor(game());
        QApplication::clipboard()->setText("entity");
        action(editor, Command::Paste)->trigger();
        QCOMPARE(editor.textOf("told"), "The clipboard holds no entities.");
        QVERIFY(!QApplication::activeModalWidget());
        QCOMPARE(editor.workspace().editing().history().count(), 0);
        QTRY_COMPARE_WITH_TIMEOUT(editor.textOf("told"), "", 10000);
    }

    void whatCodeSpawnedIsDuplicatedAsAuthoredEntities()
    {
        const EditedGame editor("component Load { int kilos = 1; Entity next; }\n"
                                "scene Main { }\n"
                                "event(Spawned) Fill(with Main)\n"
                                "{\n"
                                "    var cart = Spawn(Transform { localPosition = float3(2, 0, 0) });\n"
                                "    var crate = Spawn(Transform { localPosition = float3(1, 1, 0) }, Load { "
                                "kilos = 6 * 7, next = cart });\n"
                                "    crate.SetParent(cart, false);\n"
                                "}\n");
        addPanel(editor);
        const std::vector<EntityList::Row> rows = editor.workspace().game().report().entities->match;
        const auto crate =
            std::ranges::find_if(rows, [](const EntityList::Row& row) { return !row.parent.isNull(); });
        QVERIFY(crate != rows.end());

        editor.workspace().selection().select(EntityRef{.entity = crate->parent});
        editor.pressCtrl(Qt::Key_C);
        QTRY_VERIFY(QApplication::clipboard()->text().contains("Load { kilos = 42, next = Transform };"));

        editor.workspace().selection().select(EntityRef{.entity = crate->entity});
        editor.pressCtrl(Qt::Key_D);
        QTRY_VERIFY(editor.text("MainLayout.tprefab").contains("Load { kilos = 42, next = default };"));
        QVERIFY(editor.text("MainLayout.tprefab").contains("float3(3, 1, 0)"));
        QTRY_COMPARE(editor.liveKilos(), 42);
        editor.pressCtrl(Qt::Key_Z);
        QVERIFY(!editor.workspace().documents().isModified());
    }

    void aLocalEntityIsNotDuplicatedIntoTheMatch()
    {
        const EditedGame editor(
            game() + "local component Spark { }\nlocal event(Spawned) Flash(with Load) { Spawn(Spark); }\n");
        QTRY_VERIFY(!editor.workspace().game().report().entities->local.empty());
        editor.workspace().selection().select(EntityRef{
            code::WorldKind::Local, editor.workspace().game().report().entities->local.back().entity});
        action(editor, Command::Duplicate)->trigger();
        QCOMPARE(editor.textOf("told"), "A scene of the match cannot hold a local entity.");
    }

    void aSelectionBecomesAPrefabThatItsInstancesFollow()
    {
        const EditedGame editor(game());
        select(editor, {"Cart", "Barrow"});
        action(editor, Command::MakePrefab)->trigger();
        const authoring::EntityPath barrow = EditedGame::at("CartGroup.Barrow");
        QVERIFY(authoredPlacementOf(editor.workspace().reader(), barrow).origin == glm::vec3(6, 1, 0));
        QVERIFY(editor.text("CartGroup.tprefab").contains("next = Barrow"));
        QVERIFY(editor.text().contains("next = Shed"));

        action(editor, Command::Duplicate)->trigger();
        editor.setKilos("CartGroup2.Cart", 30);
        action(editor, Command::ApplyOverrides)->trigger();
        QVERIFY(editor.textOf("told").contains("stays an override"));
        select(editor, {"CartGroup.Cart"});
        QTRY_COMPARE(editor.liveKilos(), 30);

        editor.setKilos("CartGroup.Cart", 40);
        QTRY_COMPARE(editor.liveKilos(), 40);
        action(editor, Command::RevertOverrides)->trigger();
        QTRY_COMPARE(editor.liveKilos(), 30);
        QVERIFY(!action(editor, Command::RevertOverrides)->isEnabled());

        action(editor, Command::OpenPrefab)->trigger();
        QCOMPARE(editor.workspace().scene().name(), "CartGroup");
        editor.workspace().selection().select(authoring::EntityPath{"CartGroup", {"Cart"}});
        QTRY_COMPARE(editor.liveKilos(), 30);

        editor.workspace().scene().open("Level");
        select(editor, {"CartGroup", "CartGroup2.Cart"});
        action(editor, Command::Unpack)->trigger();
        QCOMPARE(editor.text().count("kilos = 30"), 2);
        while (editor.workspace().editing().history().canUndo())
            editor.workspace().editing().undo();
        QCOMPARE(editor.text(), game());
        QVERIFY(!editor.workspace().documents().isModified());
    }
};

TIDEPOOL_TEST(SceneCommandsTest)

} // namespace tidepool

#include "scene_commands_test.moc"
