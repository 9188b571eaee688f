#include "editor/project/edges/edge_commands.h"
#include "editor/project/scene/selection_edits.h"
#include "tests/editor/window/edited_game.h"

#include <QApplication>
#include <QClipboard>
#include <QSignalSpy>

namespace tidepool {

class SceneEdgesTest : public QObject {
    Q_OBJECT

    static constexpr auto relationships =
        "relationship Likes { int much = 1; }\n"
        "[Transient] relationship Sees { }\n"
        "[Exclusive, ReverseIndex, CascadeDelete] relationship DockedAt { }\n";

    static QByteArray harbour()
    {
        return EditedGame::code + QByteArray(relationships) +
               "prefab Level\n"
               "{\n"
               "    entity Port { }\n"
               "    entity Tug { DockedAt(Port); }\n"
               "    entity Raft { DockedAt(Tug); }\n"
               "    entity Ann { Likes(Tug) { much = 2 }; Likes(Bob); }\n"
               "    entity Bob { }\n"
               "}\n";
    }

    /// Of the selected entity, in the preview; -1 until that shows it.
    static qsizetype liveEdgeCount(const EditedGame& editor)
    {
        Workspace& workspace = editor.workspace();
        const auto& inspected = workspace.game().report().inspected;
        const bool isShown =
            inspected && inspected->ref == workspace.scene().entityOf(workspace.selection().current());
        return isShown ? std::ssize(inspected->edges) : -1;
    }

private slots:
    void deletingCascadesInOneStepAndSaysSo()
    {
        const EditedGame editor(harbour());
        const QSignalSpy told(&editor.workspace(), &Workspace::told);
        editor.workspace().selection().select(EditedGame::at("Port"));
        deleteSelection(editor.workspace());
        QVERIFY(editor.text().endsWith("{\n    entity Ann { Likes(Bob); }\n    entity Bob { }\n}\n"));
        QCOMPARE(told.size(), 1);
        QCOMPARE(told.front().front().toString(),
                 "Deleted Tug and Raft too, since DockedAt is [CascadeDelete]. Removed 1 edge from Ann.");

        const QString deleted = editor.text();
        editor.workspace().editing().undo();
        QCOMPARE(editor.text(), harbour());
        editor.workspace().editing().redo();
        QCOMPARE(editor.text(), deleted);
    }

    void cuttingDoesNotCascadeAndPastingKeepsTheTarget()
    {
        const EditedGame editor(harbour());
        editor.workspace().selection().select(EditedGame::at("Tug"));
        cutSelection(editor.workspace());
        QVERIFY(editor.text().contains("entity Raft { }"));
        pasteClipboard(editor.workspace());
        QVERIFY(editor.text().contains("entity Tug { DockedAt(Port); }"));
    }

    void pastingSaysWhichLinksItLeavesOut()
    {
        const EditedGame editor(harbour());
        const QSignalSpy told(&editor.workspace(), &Workspace::told);
        QApplication::clipboard()->setText("entity Skiff { DockedAt(Port); }");
        pasteClipboard(editor.workspace());
        QCOMPARE(told.size(), 0);
        QApplication::clipboard()->setText(
            "entity Punt { DockedAt(Quay); Likes(Bob); Load { next = Yard.Crane }; }");
        pasteClipboard(editor.workspace());
        QVERIFY(!editor.text().contains("Quay") && !editor.text().contains("Crane"));
        QCOMPARE(told.size(), 1);
        QCOMPARE(told.front().front().toString(),
                 "Some links were left out, since this scene has no Quay or 1 other target.");
    }

    void thePreviewFollowsTheEdges()
    {
        const EditedGame editor(harbour());
        editor.workspace().selection().select(EditedGame::at("Ann"));
        QTRY_COMPARE(liveEdgeCount(editor), 2);
        linkEdges(editor.workspace(), {{"DockedAt", EditedGame::at("Ann"), EditedGame::at("Port")}});
        QTRY_COMPARE(liveEdgeCount(editor), 3);
        editor.workspace().editing().undo();
        QTRY_COMPARE(liveEdgeCount(editor), 2);
    }

    void aCopyOfWhatCodeSpawnedHasTheEdgesThatTextCanHold()
    {
        const EditedGame editor(QByteArray(relationships) +
                                "component Cart { }\n"
                                "component Crate { }\n"
                                "scene Main { }\n"
                                "event(Spawned) Fill(with Main)\n"
                                "{\n"
                                "    var cart = Spawn(Cart, Likes(Spawn(Crate)));\n"
                                "    Spawn(Crate, ChildOf(cart), Likes(cart) { much = 4 }, Sees(cart));\n"
                                "}\n");
        const std::vector<EntityList::Row> rows = editor.workspace().game().report().entities->match;
        const auto crate =
            std::ranges::find_if(rows, [](const EntityList::Row& row) { return !row.parent.isNull(); });
        QVERIFY(crate != rows.end());
        QApplication::clipboard()->clear();
        editor.workspace().selection().select(EntityRef{.entity = crate->parent});
        copySelection(editor.workspace());
        QTRY_COMPARE(QApplication::clipboard()->text().simplified(),
                     "entity Cart { Cart; entity Crate { Crate; Likes(Cart) { much = 4 }; } }");
    }
};

TIDEPOOL_TEST(SceneEdgesTest)

} // namespace tidepool

#include "scene_edges_test.moc"
