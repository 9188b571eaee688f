#include "core/authoring/scenes/deletion.h"
#include "core/authoring/scenes/overrides.h"
#include "core/authoring/scenes/prefab_edits.h"
#include "tests/core/authoring/described_world.h"
#include "tests/support/test.h"

namespace tidepool::authoring {

class EdgeEditsTest : public QObject {
    Q_OBJECT

    using Paths = std::vector<EntityPath>;

    static constexpr auto boat = "prefab Boat { Likes(Oar) { much = 2 }; Follows(Oar) { delay = 3 }; entity "
                                 "Oar { } entity Sail { } }\n";

    static std::string level(std::string_view body) { return fmt::format("prefab Level {{ {} }}\n", body); }

    static void retargetEdge(SceneWriter& writer, const Node& source, ComponentId id, const EntityPath& from,
                             const EntityPath& to)
    {
        retarget(writer, source, id, from, to);
    }

    /// The entities of `Level`, on one line.
    static QString bodyOf(const DraftedGame& game)
    {
        const QString body = QString::fromStdString(std::string(
            game.draft.findPrefab("Level").prefab->root.braces.in(game.draft.find("level.tprefab")->text)));
        return game.errors() + body.mid(1).chopped(1).simplified();
    }

    /// Makes one of the edits that take a source, a relationship and more.
    template <class Edit, class... More>
    static void edit(DraftedGame& game, Edit make, const EntityPath& source, std::string_view relationship,
                     const More&... more)
    {
        game.edit([&](SceneWriter& writer) {
            make(writer, writer.require(source), game.id(relationship), more...);
        });
    }

    static QString listOf(const std::vector<AuthoredLink>& links)
    {
        QStringList all;
        for (const AuthoredLink& link : links)
            all << QString::fromStdString(dotted(link.source.names) + '>' + dotted(link.target.names));
        return all.join(' ');
    }

private slots:
    void editsKeepTheRestOfTheText()
    {
        const auto scene = [](const char* lines) {
            return QString("prefab Level\n{\n    entity A\n    {\n        Follows( B ) /* slow */ { angle = "
                           "45deg }; // Why.\n"
                           "%1    }\n    entity B { }\n}\n")
                .arg(lines);
        };
        DraftedGame game(scene("").toStdString());
        edit(game, link, at("A"), "Likes", at("B"));
        edit(game, link, at("A"), "Likes", at("A"));
        edit(game, link, at("A"), "Likes", at("B"));
        edit(game, setEdgeFieldText, at("A"), "Likes", at("A"), 1U, "2 + 2");
        QCOMPARE(game.text(), scene("        Likes(B);\n        Likes(this) { much = 2 + 2 };\n"));
        edit(game, revertEdgeField, at("A"), "Likes", at("A"), "much");
        edit(game, unlink, at("A"), "Likes", at("B"));
        QCOMPARE(game.text(), scene("        Likes(this);\n"));
        edit(game, link, at("A"), "Follows", at("A"));
        QCOMPARE(game.text(), scene("        Likes(this);\n").replace("( B )", "( this )"));
    }

    void impossibleEdgesAreRefused()
    {
        DraftedGame game(boat + level("entity A { Likes(B); Likes(this); } entity B { }"));
        const auto why = [&](auto make, std::string_view relationship, const auto&... more) {
            return game.refusalOf([&](SceneWriter& writer) {
                make(writer, writer.require(at("A")), game.id(relationship), more...);
            });
        };
        QVERIFY(why(link, "Likes", at("")).contains("The root of a prefab has no path"));
        QVERIFY(why(link, "Likes", at("C")).contains("no longer exists"));
        QVERIFY(why(link, "Likes", EntityPath{"Boat", {"Oar"}}).contains("only to others of Level"));
        QVERIFY(why(link, "ChildOf", at("B")).contains("in the hierarchy"));
        QVERIFY(why(retargetEdge, "Likes", at("A"), at("B")).contains("has Likes(B) already"));
        QVERIFY(why(setEdgeFieldText, "Likes", at("B"), 1U, "1.5").contains("is no int"));
        QVERIFY(why(addComponent, "Likes").contains("needs a target"));
    }

    void edgesAreNoComponentsButMistakenOnesCanBeRemoved()
    {
        DraftedGame game(level("entity A { Likes(this); Gone(A); Painted; }"));
        const std::vector<AuthoredComponent> components =
            game.reader->componentsOf(*game.reader->find(at("A")));
        QCOMPARE(components.size(), 2U);
        QCOMPARE(components.back().name, "Gone");
        game.edit([&](SceneWriter& writer) {
            removeComponent(writer, writer.require(at("A")), components.back());
        });
        QCOMPARE(bodyOf(game), "entity A { Likes(this); Painted; }");
    }

    void anInstanceSaysOnlyHowItDiffers()
    {
        DraftedGame game(boat + level("entity A : Boat { }"));
        edit(game, setEdgeFieldText, at("A"), "Likes", at("A.Oar"), 1U, "5");
        edit(game, link, at("A.Oar"), "Likes", at("A"));
        QCOMPARE(bodyOf(game), "entity A : Boat { Likes(A.Oar) { much = 5 }; entity Oar { Likes(A); } }");
        edit(game, revertEdgeField, at("A"), "Likes", at("A.Oar"), "much");
        edit(game, unlink, at("A.Oar"), "Likes", at("A"));
        QCOMPARE(bodyOf(game), "entity A : Boat { }");

        edit(game, unlink, at("A"), "Likes", at("A.Oar"));
        QCOMPARE(bodyOf(game), "entity A : Boat { without Likes(A.Oar); }");
        edit(game, link, at("A"), "Likes", at("A.Oar"));
        QCOMPARE(bodyOf(game), "entity A : Boat { }");

        edit(game, retargetEdge, at("A"), "Likes", at("A.Oar"), at("A.Sail"));
        edit(game, link, at("A"), "Follows", at("A.Sail"));
        QCOMPARE(bodyOf(game), "entity A : Boat { without Likes(A.Oar); Likes(A.Sail) { much = 2 }; "
                               "Follows(A.Sail) { delay = 3 }; }");
        QCOMPARE(loadedWorldOf(game), authoredWorldOf(game));
        edit(game, unlink, at("A"), "Follows", at("A.Sail"));
        QCOMPARE(listOf(linksUnder(*game.reader, *game.reader->find(at("")))), "A>A.Sail");
    }

    void overridesFollowThePrefabsEdge()
    {
        DraftedGame game(boat + level("entity A : Boat { Likes(A.Oar) { much = 5 }; } "
                                      "entity B : Boat { without Likes(B.Oar); Likes(A.Oar); }"));
        const EntityPath root{"Boat"};
        edit(game, retargetEdge, root, "Likes", root.child("Oar"), root.child("Sail"));
        game.edit([&](SceneWriter& writer) { renameEntity(writer, root.child("Sail"), "Jib"); });
        QCOMPARE(bodyOf(game), "entity A : Boat { Likes(A.Jib) { much = 5 }; } "
                               "entity B : Boat { without Likes(B.Jib); Likes(A.Oar); }");
        edit(game, unlink, root, "Likes", root.child("Jib"));
        game.edit([&](SceneWriter& writer) { deleteEntities(writer, Paths{root.child("Oar")}); });
        QCOMPARE(bodyOf(game), "entity A : Boat { } entity B : Boat { }");
    }

    void edgesFollowARenameAndAMove()
    {
        DraftedGame game(
            level("entity A { Likes(B.C) { through = B }; } entity B { entity C { Follows(A); } }"));
        game.edit([](SceneWriter& writer) { renameEntity(writer, at("B"), "D"); });
        game.edit([](SceneWriter& writer) { moveEntities(writer, Paths{at("A")}, {at("D.C")}); });
        QCOMPARE(bodyOf(game),
                 "entity D { entity C { Follows(D.C.A); entity A { Likes(D.C) { through = D }; } } }");
    }

    void copiesLinkToEachOtherAndKeepOutsideTargets()
    {
        const QString original = "entity A { Likes(B); Likes(Load); Likes(this); } entity B { Follows(A); } "
                                 "entity Load { Likes(A); }";
        DraftedGame game(level(original.toStdString()) + "prefab Other { }");
        const Paths pair{at("A"), at("B")};
        const std::string copied = copyEntities(*game.reader, pair);
        game.edit([&](SceneWriter& writer) { duplicateEntities(writer, pair); });
        game.edit([&](SceneWriter& writer) { pasteEntities(writer, {at("")}, copied); });
        QCOMPARE(listOf(linksUnder(*game.reader, *game.reader->find(at("")))),
                 "A>B A>Load A>A A2>B2 A2>Load A2>A2 B>A B2>A2 Load>A A3>B3 A3>Load A3>A3 B3>A3");

        // There, `Load` is only the name of a component.
        game.edit([&](SceneWriter& writer) { pasteEntities(writer, {{"Other"}}, copied); });
        QCOMPARE(listOf(linksUnder(*game.reader, *game.reader->find({"Other"}))), "A>B A>A B>A");
        QCOMPARE(game.errors(), "");
    }

    void edgesToWhatIsDeletedGo()
    {
        DraftedGame game(
            boat +
            level("entity A : Boat { Follows(B.C); Likes(B); Likes(this); } entity B { entity C { } }"));
        game.edit([](SceneWriter& writer) { deleteEntities(writer, Paths{at("B")}); });
        QCOMPARE(bodyOf(game), "entity A : Boat { Likes(this); without Follows(A.Oar); }");
    }

    void aDeletionCascadesThroughChildrenAndCycles()
    {
        const DraftedGame game(
            boat + level("entity Port { DockedAt(Raft); entity Pier { } } "
                         "entity Tug : Boat { DockedAt(Port.Pier); } entity Raft { DockedAt(Tug.Oar); } "
                         "entity Ann { Likes(Raft); } entity Ark : Boat { entity Oar { DockedAt(Port); } }"));
        const Deletion deletion = foreseeDeletion(*game.reader, Paths{at("Port")}, Cascading::Yes);
        QCOMPARE(listOf(deletion.cascades), "Tug>Port.Pier Raft>Tug.Oar");
        QCOMPARE(listOf(deletion.severed), "Ark.Oar>Port Ann>Raft");
        QCOMPARE(listOf(foreseeDeletion(*game.reader, Paths{at("Port")}, Cascading::No).severed),
                 "Ark.Oar>Port Tug>Port.Pier");
    }

    void edgesThatLeaveANewPrefabStayWithTheInstance()
    {
        DraftedGame game(
            level("entity A { Likes(A.B); Follows(C) { angle = 45deg }; entity B { Likes(A); } } "
                  "entity C { Likes(A.B); }"));
        const QStringList world = authoredWorldOf(game);
        game.edit([](SceneWriter& writer) { makePrefab(writer, "level.tprefab", at("A")); });
        QCOMPARE(
            bodyOf(game),
            "entity A : A { Follows(C) { angle = 45deg }; entity B { Likes(A); } } entity C { Likes(A.B); }");
        QCOMPARE(loadedWorldOf(game), world);
        game.edit([](SceneWriter& writer) { unpack(writer, at("A")); });
        QCOMPARE(loadedWorldOf(game), world);
    }

    void unpackingKeepsWhatEachLayerMeant()
    {
        DraftedGame game(
            std::string(boat) +
            "prefab Pair { Likes(Oar); entity Oar : Boat { without Likes(Oar.Oar); Follows(this); } }\n" +
            level("entity A : Pair { Likes(Oar); entity Oar { Likes(A.Oar.Oar); without Follows(A.Oar); } } "
                  "entity Oar { }"));
        const QStringList world = authoredWorldOf(game);
        QCOMPARE(loadedWorldOf(game), world);
        game.edit([](SceneWriter& writer) { unpack(writer, at("A")); });
        QCOMPARE(loadedWorldOf(game), world);
    }

    void overridesOfEdgesAreAppliedAndReverted()
    {
        DraftedGame game(
            boat +
            level("entity A : Boat { without Likes(A.Oar); Follows(A.Sail) { angle = 45deg }; Likes(B); "
                  "entity Oar { Likes(A.Sail) { much = 4, through = B }; } } entity B { }"));
        const QStringList world = authoredWorldOf(game);
        game.edit([](SceneWriter& writer) { applyOverrides(writer, at("A")); });
        QCOMPARE(bodyOf(game),
                 "entity A : Boat { Likes(B); entity Oar { Likes(A.Sail) { through = B }; } } entity B { }");
        QVERIFY(game.text().contains("Follows(Sail) { angle = 45deg };"));
        QCOMPARE(loadedWorldOf(game), world);
        QVERIFY(hasOverrides(*game.reader, *game.reader->find(at("A"))));
        game.edit([](SceneWriter& writer) { revertOverrides(writer, at("A")); });
        QCOMPARE(bodyOf(game), "entity A : Boat { } entity B { }");
    }
};

TIDEPOOL_TEST(EdgeEditsTest)

} // namespace tidepool::authoring

#include "edge_edits_test.moc"
