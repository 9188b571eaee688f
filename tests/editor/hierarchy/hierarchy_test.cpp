#include "core/authoring/scenes/value_edits.h"
#include "editor/code/source_view.h"
#include "tests/editor/hierarchy/tree_editor.h"

#include <QApplication>
#include <QDropEvent>
#include <QLineEdit>
#include <QMenu>
#include <QScrollBar>
#include <QTextBlock>
#include <QToolButton>

namespace tidepool {

class HierarchyTest : public QObject {
    Q_OBJECT

    static constexpr auto harbour = "Pier Pier.Post Pier.Dinghy Pier.Tender Buoy Ferry";

    static void clickButton(const TreeEditor& editor, const QModelIndex& row, RowButton button)
    {
        click(editor.tree()->viewport(),
              HierarchyDelegate::rectOf(button, editor.tree()->visualRect(row)).center());
    }

    static void clickArrow(const TreeEditor& editor, const QString& entity)
    {
        click(editor.tree()->viewport(), editor.pointOn(entity) - QPoint(38, 0));
    }

    static void search(const TreeEditor& editor, const QString& text)
    {
        typeInto(editor.find<QWidget>("Hierarchy")->findChild<QLineEdit*>(), text);
    }

    /// Returns whether it was taken.
    static bool drop(const TreeEditor& editor, const QMimeData& data, QPoint at)
    {
        QDragEnterEvent entering(at, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(editor.tree()->viewport(), &entering);
        QDropEvent dropping(at, Qt::CopyAction, &data, Qt::LeftButton, {});
        return entering.isAccepted() && QApplication::sendEvent(editor.tree()->viewport(), &dropping);
    }

private slots:
    void theSceneComesFirstThenWhatCodeSpawned()
    {
        const TreeEditor editor;
        QCOMPARE(editor.listed(), harbour);
        QCOMPARE(editor.hierarchyRows(0).last(2), (QStringList{"Ferry: Transform, Boat", "Gull"}));
        QCOMPARE(editor.hierarchyRows(2).first(), "Weather");
        QCOMPARE(editor.model().lookAt(editor.rowOf("Buoy")).kind, RowLook::Kind::Entity);
        QCOMPARE(editor.model().lookAt(editor.rowOf("Ferry")).kind, RowLook::Kind::Instance);
        QCOMPARE(editor.model().lookAt(editor.rowOf("Ferry.Lantern")).kind, RowLook::Kind::Inherited);

        const QModelIndex spawned = editor.model().headingIndex(OutlineGroup::Match);
        QCOMPARE(spawned.data().toString(), "Spawned by code");
        QCOMPARE(editor.model().rowCount(spawned), 1);
        clickButton(editor, editor.model().index(0, 0, spawned), RowButton::ShowSpawn);
        QTRY_VERIFY(editor.find<SourceView>()->isVisible());
        QVERIFY(editor.find<SourceView>()->textCursor().block().text().contains("Spawn(Gull"));
    }

    void aSceneShowsDespiteErrorsWithItsMistakesMarked()
    {
        const TreeEditor editor(testGame("harbour")
                                    .replace(": Skiff", ": Raft")
                                    .replace("Lamp { watts =", "Lamp { volts =")
                                    .replace("entity Post {", "entity Post { Rust;") +
                                "system Broken() { var sum = nonsense; }");
        QVERIFY(editor.workspace().project().hasErrors());
        QCOMPARE(editor.listed(), harbour);
        const auto problemsOf = [&](const QString& entity) {
            return editor.model().lookAt(editor.rowOf(entity)).problems.join(' ');
        };
        QCOMPARE(problemsOf("Pier"), "");
        QCOMPARE(problemsOf("Pier.Post"), "Rust is not a component.");
        QCOMPARE(problemsOf("Buoy"), "Lamp has no field volts.");
        QVERIFY(problemsOf("Ferry").contains("Raft is missing"));

        editor.rename("Buoy", "Beacon");
        QVERIFY(editor.text().contains("entity Beacon"));
    }

    void codeThatCannotBeReadIsNotHeldAgainstTheScene()
    {
        const TreeEditor editor(testGame("harbour") + "component Torn { Nothing part; }");
        QTRY_COMPARE(editor.listed(), harbour);
        const RowLook look = editor.model().lookAt(editor.rowOf("Buoy"));
        QCOMPARE(look.detail, "Transform, Lamp");
        QCOMPARE(look.problems, QStringList());
    }

    void theSelectionIsSharedAndOutlastsPlay()
    {
        const TreeEditor editor;
        Selection& selection = editor.workspace().selection();
        editor.select("Buoy");
        editor.select("Pier.Post", Qt::ControlModifier);
        QVERIFY(selection.paths() == (std::vector{editor.pathOf("Buoy"), editor.pathOf("Pier.Post")}));
        editor.select("Pier.Tender", Qt::ShiftModifier);
        QVERIFY(selection.contains(editor.pathOf("Pier.Dinghy")));
        QVERIFY(selection.current() == Selectable(editor.pathOf("Pier.Tender")));
        editor.key(Qt::Key_Escape);
        QVERIFY(selection.items().empty());

        selection.set(std::vector{editor.pathOf("Buoy"), editor.pathOf("Ferry.Lantern")});
        QCOMPARE(editor.marked(), "Buoy Lantern");
        QVERIFY(editor.listed().endsWith("Ferry.Lantern"));

        QVERIFY(editor.play());
        QVERIFY(editor.tree()->isRowHidden(0, {}));
        QTRY_COMPARE(editor.marked(), "Buoy Lantern");
        QVERIFY(std::holds_alternative<EntityRef>(
            editor.model().itemAt(editor.tree()->selectionModel()->selectedRows().first())));
        editor.clickInHierarchy("Pier");
        editor.key(Qt::Key_F8);
        QCOMPARE(editor.marked(), "Pier");
        QVERIFY(editor.tree()->selectionModel()->isSelected(editor.rowOf("Pier")));
    }

    void theButtonAndTheMenuCreateEntities()
    {
        const TreeEditor editor;
        click(editor.find<QWidget>("Hierarchy")->findChild<QToolButton*>("Create Entity"));
        QVERIFY(editor.listed().endsWith("Ferry Entity"));
        QCOMPARE(editor.marked(), "Entity");
        editor.tree()->stopRenaming();

        editor.select("Buoy");
        QContextMenuEvent request(QContextMenuEvent::Mouse, editor.pointOn("Buoy"));
        QApplication::sendEvent(editor.tree()->viewport(), &request);
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(menu);
        QAction* create = editor.workspace().commands().action(SceneCommands::Command::CreateChild);
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(create).center());
        QVERIFY(editor.listed().contains("Buoy Buoy.Entity"));
    }

    void anyNameIsTakenAndShownAsItWillBeSaved()
    {
        const TreeEditor editor;
        const QString original = editor.text();
        editor.select("Buoy");
        editor.key(Qt::Key_F2);
        editor.type("Pier");
        QCOMPARE(editor.textOf("savedName"), "Saved as Pier2");
        editor.type("s");
        QCOMPARE(editor.textOf("savedName"), "");
        editor.key(Qt::Key_Escape);
        QCOMPARE(editor.text(), original);
        QCOMPARE(editor.marked(), "Buoy");

        editor.rename("Buoy", "2 red floats!");
        QCOMPARE(editor.text(), QString(original).replace("Buoy", "_2RedFloats"));
        QCOMPARE(editor.marked(), "_2RedFloats");
        editor.undo();
        QCOMPARE(editor.marked(), "Buoy");
    }

    void typingFoldsAndScrollOutlastEditsUndoAndACompile()
    {
        QString crowd;
        for (int number = 0; number < 80; ++number)
            crowd += QString("    entity Crate%1 { Lamp; }\n").arg(number);
        const TreeEditor editor(testGame("harbour").replace("    // Marks", crowd + "    // Marks"));
        const QSignalSpy resets(&editor.model(), &QAbstractItemModel::modelReset);
        clickArrow(editor, "Pier");
        editor.rename("Pier", "Quay");
        QVERIFY(editor.listed().startsWith("Quay Crate0"));

        editor.tree()->verticalScrollBar()->setValue(20);
        editor.select("Crate25");
        editor.key(Qt::Key_F2);
        editor.type("half a na");
        auto* field = editor.find<QLineEdit>("entityName");
        editor.workspace().editing().perform("Edit", [&](authoring::SceneWriter& writer) {
            addComponent(writer, writer.require(editor.pathOf("Crate25")),
                         writer.reader().program().transform);
            deleteEntities(writer, std::vector{editor.pathOf("Crate70")});
        });
        QVERIFY(editor.catchUp());
        editor.workspace().editing().undo();
        QVERIFY(editor.catchUp());

        QCOMPARE(QApplication::focusWidget(), field);
        QCOMPARE(field->text(), "half a na");
        QCOMPARE(editor.tree()->verticalScrollBar()->value(), 20);
        QCOMPARE(editor.marked(), "Crate25");
        editor.key(Qt::Key_Escape);
        editor.undo();
        QVERIFY(editor.listed().startsWith("Pier Crate0"));
        QCOMPARE(resets.count(), 0);
    }

    void draggingReordersAndReparents()
    {
        const TreeEditor editor;
        editor.move("Ferry", RowPart::Above, "Pier");
        QCOMPARE(editor.listed(), "Ferry Pier Pier.Post Pier.Dinghy Pier.Tender Buoy");
        editor.move("Pier.Post", RowPart::Below, "Pier.Dinghy");
        QCOMPARE(editor.listed(), "Ferry Pier Pier.Dinghy Pier.Post Pier.Tender Buoy");

        editor.select("Pier.Dinghy");
        editor.select("Pier.Tender", Qt::ControlModifier);
        editor.move("Pier.Dinghy", RowPart::Inside, "Buoy");
        QCOMPARE(editor.listed(), "Ferry Pier Pier.Post Buoy Buoy.Dinghy Buoy.Tender");
        QCOMPARE(editor.marked(), "Dinghy Tender");
        QVERIFY(editor.text().contains("entity Dinghy { Transform { localPosition = float3(6, -3, 0) };"));
        QCOMPARE(editor.steps(), 3);
    }

    void escapeEndsADrag()
    {
        const TreeEditor editor;
        QWindow* window = editor.window()->windowHandle();
        const auto over = [&](const QString& entity) {
            return editor.tree()->viewport()->mapTo(editor.window(), editor.pointOn(entity));
        };
        QTest::mousePress(window, Qt::LeftButton, {}, over("Buoy"));
        QTest::mouseMove(window, over("Pier"));
        editor.key(Qt::Key_Escape);
        QTest::mouseRelease(window, Qt::LeftButton, {}, over("Pier"));
        QCOMPARE(editor.steps(), 0);
        QCOMPARE(editor.marked(), "Buoy");
    }

    void aDropIsPlacedWhereItLands()
    {
        const TreeEditor editor;
        const PlaceableData crate({.name = "Crate", .text = "entity Crate { Transform; }"});
        QVERIFY(drop(editor, crate, editor.pointOn("Pier.Dinghy", RowPart::Above)));
        QVERIFY(drop(editor, crate, editor.tree()->viewport()->rect().bottomLeft() + QPoint(9, -2)));
        QCOMPARE(editor.listed(), "Pier Pier.Post Pier.Crate Pier.Dinghy Pier.Tender Buoy Ferry Crate");
        QCOMPARE(editor.steps(), 2);

        QVERIFY(editor.play());
        const std::size_t count = editor.status().entityCount;
        QVERIFY(drop(editor, crate, {50, 50}));
        QTRY_COMPARE(editor.status().entityCount, count + 1);
        QCOMPARE(editor.steps(), 2);
    }

    void searchFindsNamesComponentsAndIds()
    {
        const TreeEditor editor;
        clickArrow(editor, "Pier");
        search(editor, "ding");
        QCOMPARE(editor.listed(), "Pier Pier.Dinghy");
        search(editor, "lamp");
        QCOMPARE(editor.listed(), "Buoy Ferry Ferry.Lantern");
        search(editor, idText(editor.workspace().scene().entityOf(editor.pathOf("Pier.Tender"))->entity));
        QCOMPARE(editor.listed(), "Pier Pier.Tender");

        search(editor, "");
        QCOMPARE(editor.listed(), "Pier Buoy Ferry");

        search(editor, "tender");
        editor.select("Pier.Tender");
        search(editor, "buoy");
        editor.select("Buoy", Qt::ControlModifier);
        search(editor, "");
        QCOMPARE(editor.marked(), "Buoy Tender");
    }

    void hidingAndLockingChangeNoTextAndFollowARename()
    {
        const TreeEditor editor;
        const EntityMarks& marks = editor.workspace().marks();
        editor.select("Buoy");
        clickButton(editor, editor.rowOf("Pier"), RowButton::Hide);
        clickButton(editor, editor.rowOf("Ferry"), RowButton::Lock);
        QVERIFY(marks.covers(EntityMarks::Mark::Hidden, editor.pathOf("Pier.Post")));
        QVERIFY(marks.carriers(EntityMarks::Mark::Locked) == std::set{editor.pathOf("Ferry")});
        QCOMPARE(editor.marked(), "Buoy");
        QCOMPARE(editor.steps(), 0);

        editor.rename("Pier", "Quay");
        QVERIFY(marks.covers(EntityMarks::Mark::Hidden, editor.pathOf("Quay")));
        clickButton(editor, editor.rowOf("Quay"), RowButton::Hide);
        QVERIFY(!marks.covers(EntityMarks::Mark::Hidden, editor.pathOf("Quay")));
    }

    void aDoubleClickFrames()
    {
        const TreeEditor editor;
        const QSignalSpy frames(&editor.workspace().commands(), &SceneCommands::frameRequested);
        QTest::mouseDClick(editor.window()->windowHandle(), Qt::LeftButton, {},
                           editor.tree()->viewport()->mapTo(editor.window(), editor.pointOn("Pier")));
        QCOMPARE(frames.count(), 1);
        QCOMPARE(editor.marked(), "Pier");
        QCOMPARE(editor.listed(), harbour);
    }
};

TIDEPOOL_TEST(HierarchyTest)

} // namespace tidepool

#include "hierarchy_test.moc"
