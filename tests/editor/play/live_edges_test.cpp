#include "core/lang/analysis/matching.h"
#include "editor/project/edges/edge_commands.h"
#include "editor/project/matching.h"
#include "editor/project/play/play_editing.h"
#include "editor/project/play/world_writer.h"
#include "tests/editor/play/tinkerer.h"

#include <QApplication>
#include <QClipboard>
#include <QSignalSpy>

namespace tidepool {
namespace {

/// Someone who has paused games/flotilla.tide.
class Harbourmaster : public Tinkerer {
public:
    Harbourmaster() : Tinkerer(testGame("flotilla")) { playAndPause(); }

    EntityRef live(const std::string& name) const
    {
        return workspace().scene().entityOf(path(name)).value_or(EntityRef());
    }
    static Edge edge(const char* source, const char* relationship, const char* target)
    {
        return {relationship, path(source), path(target)};
    }

    /// Such as `Likes(Tug) 2, Sees(gone)`. A target that no scene's file has is `new`.
    QString edgesFrom(const Selectable& source) const
    {
        select({source});
        const std::optional<InspectedEntity>& inspected = workspace().game().report().inspected;
        if (!inspected)
            return "gone";
        QStringList edges;
        for (const auto& [id, value] : inspected->edges) {
            edges << toQString(value.type()->name) + '(' + nameOf(value.view().as<Entity>()) + ')';
            if (value.type()->fields.size() > 1)
                edges.back() += ' ' + toQString(printValue(value.view().field(1)));
            if (value.type()->fields.size() > 2 && !value.view().field(2).as<Entity>().isNull())
                edges.back() += " through " + nameOf(value.view().field(2).as<Entity>());
        }
        return edges.join(", ");
    }
    QString edgesFrom(const char* name) const { return edgesFrom(Selectable(path(name))); }

    WorldEdit strengthening(const char* source, const char* target, float strength) const
    {
        return [from = live(source), to = live(target).entity, strength](WorldWriter& writer) {
            writer.setEdgeField(from, *writer.program().findComponent("Likes"), to, {1},
                                Value::of(builtin::type(TypeKind::Float), strength).view());
        };
    }

private:
    QString nameOf(Entity entity) const
    {
        const EntityRef target{.entity = entity};
        const Selectable item = workspace().scene().itemOf(target);
        const auto* written = std::get_if<authoring::EntityPath>(&item);
        return !rowOf(workspace().game().report(), target) ? "gone"
               : written                                   ? toQString(written->name())
                                                           : "new";
    }
};

} // namespace

class LiveEdgesTest : public QObject {
    Q_OBJECT

    static authoring::EntityPath path(const std::string& dotted) { return OpenViewport::path(dotted); }

private slots:
    void edgesAreUndoneInPlayAndKept()
    {
        const Harbourmaster user;
        Workspace& workspace = user.workspace();
        unlinkEdges(workspace, {user.edge("Yacht", "Likes", "Ferry")});
        QCOMPARE(user.edgesFrom("Yacht"), "Likes(Tug) 1 through Port");
        user.undo();
        QCOMPARE(user.edgesFrom("Yacht"), "Likes(Ferry) 3, Likes(Tug) 1 through Port");
        retargetEdges(workspace, {user.edge("Yacht", "Likes", "Ferry")}, path("Port"));
        QCOMPARE(user.edgesFrom("Yacht"), "Likes(Port) 3, Likes(Tug) 1 through Port");

        linkEdges(workspace, {user.edge("Tug", "Follows", "Yacht")});
        QCOMPARE(user.edgesFrom("Tug"), "Follows(Yacht) 2");
        user.undo();
        QCOMPARE(user.edgesFrom("Tug"), "Follows(Ferry) 2");
        user.redo();

        linkEdges(workspace, {user.edge("Ferry", "Likes", "Yacht")});
        {
            PlayEditing::Gesture scrub(workspace.playEditing(), "Set strength");
            scrub.update(user.strengthening("Ferry", "Yacht", 4));
            scrub.update(user.strengthening("Ferry", "Yacht", 5));
        }
        QCOMPARE(user.edgesFrom("Ferry"), "Likes(Tug) 2, Likes(Yacht) 5, DockedAt(Port)");
        user.undo();
        QCOMPARE(user.edgesFrom("Ferry"), "Likes(Tug) 2, Likes(Yacht) 1, DockedAt(Port)");
        user.redo();
        unlinkEdges(workspace, {user.edge("Ferry", "DockedAt", "Port")});
        linkEdges(workspace, {user.edge("Port", "Sees", "Tug")});
        QCOMPARE(user.edgesFrom("Port"), "Sees(Tug)");

        user.stop();
        QTRY_VERIFY(!user.offer().isEmpty());
        const QStringList offer = user.offer().split('\n');
        QCOMPARE(offer.size(), 5);
        QCOMPARE(offer[1], "Tug|Follows|Ferry { delay = 2 }|Yacht { delay = 2 }");
        QCOMPARE(offer[3], "Ferry|DockedAt|Port|none");
        QVERIFY2(offer[4].contains("Sees is transient"), qPrintable(offer[4]));
        user.keep();
        QVERIFY(user.settle());
        QCOMPARE(user.edgesFrom("Yacht"), "Likes(Port) 3, Likes(Tug) 1 through Port");
        QCOMPARE(user.edgesFrom("Ferry"), "Likes(Tug) 2, Likes(Yacht) 5");
        QCOMPARE(user.edgesFrom("Port"), "");
    }

    void undoingADeleteBringsBackDependantsAndIncomingEdges()
    {
        const Harbourmaster user;
        const QSignalSpy told(&user.workspace(), &Workspace::told);
        user.select({path("Port")});
        user.key(Qt::Key_Delete);
        QTRY_COMPARE(told.size(), 1);
        QCOMPARE(told.front().front().toString(), "Deleted 2 other entities too, by [CascadeDelete].");
        for (int round = 0; round < 2; ++round) {
            QCOMPARE(user.edgesFrom("Ferry.Flag"), "gone");
            QCOMPARE(user.edgesFrom("Tug"), "");
            QCOMPARE(user.edgesFrom("Yacht"), "Likes(gone) 3, Likes(Tug) 1 through gone");
            user.undo();
            QCOMPARE(user.edgesFrom("Ferry.Flag"), "");
            QCOMPARE(user.edgesFrom("Ferry"), "Likes(Tug) 2, DockedAt(Port)");
            QCOMPARE(user.edgesFrom("Tug"), "Follows(Ferry) 2");
            QCOMPARE(user.edgesFrom("Yacht"), "Likes(Ferry) 3, Likes(Tug) 1 through Port");
            user.redo();
        }
        user.stop();
        QTRY_VERIFY(!user.offer().isEmpty());
        user.keep();
        QVERIFY2(!user.text().contains("Port") && !user.text().contains("Ferry"), qPrintable(user.text()));
    }

    void cuttingDoesNotCascade()
    {
        const Harbourmaster user;
        user.select({path("Port")});
        user.key(Qt::Key_X, Qt::ControlModifier);
        QCOMPARE(user.edgesFrom("Port"), "gone");
        QCOMPARE(user.edgesFrom("Ferry"), "Likes(Tug) 2");
        user.undo();
        QCOMPARE(user.selected(), "Port");
        QCOMPARE(user.edgesFrom("Ferry"), "Likes(Tug) 2, DockedAt(Port)");
    }

    void aCycleOfCascadesComesBackWhole()
    {
        const Harbourmaster user;
        linkEdges(user.workspace(), {user.edge("Port", "DockedAt", "Ferry.Flag")});
        user.select({path("Ferry.Flag")});
        user.key(Qt::Key_Delete);
        QCOMPARE(user.edgesFrom("Ferry"), "gone");
        user.undo();
        QCOMPARE(user.edgesFrom("Port"), "DockedAt(Flag)");
        QCOMPARE(user.edgesFrom("Ferry"), "Likes(Tug) 2, DockedAt(Port)");
        user.select({path("Ferry.Flag")});
        QCOMPARE(user.workspace().game().report().inspected->parent, user.live("Ferry").entity);
    }

    void copiesLinkToOneAnotherAndToWhatWasNotCopied()
    {
        const Harbourmaster user;
        const auto edgesOfSelection = [&] {
            QStringList edges;
            const std::vector<Selectable> copies = user.workspace().selection().items();
            for (const Selectable& copy : copies)
                edges << user.edgesFrom(copy);
            return edges.join("; ");
        };
        const QString expected = "Likes(new) 2, DockedAt(Port); Follows(new) 2";
        user.select({path("Ferry"), path("Tug")});
        user.key(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(edgesOfSelection(), expected);
        user.undo();
        user.redo();
        QCOMPARE(edgesOfSelection(), expected);
        QCOMPARE(user.edgesFrom("Tug"), "Follows(Ferry) 2");

        user.select({path("Ferry"), path("Tug")});
        user.key(Qt::Key_C, Qt::ControlModifier);
        QTRY_VERIFY(QApplication::clipboard()->text().contains("DockedAt(Port)"));
        user.key(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(edgesOfSelection(), expected);
        user.undo();
        user.redo();
        QCOMPARE(edgesOfSelection(), expected);

        user.stop();
        QTRY_VERIFY(!user.offer().isEmpty());
        user.keep();
        QVERIFY(user.settle());
        QCOMPARE(user.edgesFrom("Tug2") + "; " + user.edgesFrom("Ferry2"),
                 "Follows(Ferry2) 2; Likes(Tug2) 2, DockedAt(Port)");
        QCOMPARE(user.edgesFrom("Tug3") + "; " + user.edgesFrom("Ferry3"),
                 "Follows(Ferry3) 2; Likes(Tug3) 2, DockedAt(Port)");
    }

    void filtersOnEdgesSayWhatRunsForAnEntity()
    {
        const Harbourmaster user;
        const auto systemsOf = [&](const char* name) {
            user.select({path(name)});
            const GameReport& report = user.workspace().game().report();
            QStringList names;
            for (const code::Routine* system : report.program->systems) {
                if (!findMismatch(*report.program, *system, shapeOf(report, user.live(name)).value()))
                    names << toQString(system->displayName);
            }
            return names.join(' ');
        };
        QCOMPARE(systemsOf("Tug"), "Trail Stray Hang");
        user.workspace().playEditing().perform(
            "Lead", [leader = user.live("Ferry").entity](WorldWriter& writer) {
                writer.set(code::WorldKind::Match, {{}, {"Rules"}, {"leader"}},
                           Value::of(builtin::type(TypeKind::Entity), leader).view());
            });
        QCOMPARE(systemsOf("Tug"), "Trail Obey Hang");
        QCOMPARE(systemsOf("Port"), "Stray Hang");
    }
};

TIDEPOOL_TEST(LiveEdgesTest)

} // namespace tidepool

#include "live_edges_test.moc"
