#include "core/runtime/recording/recording_file.h"
#include "core/schedule/plan.h"
#include "tests/core/runtime/relationships/linked_game.h"
#include "tests/core/runtime/reload/reloaded_game.h"
#include "tests/support/test.h"

namespace tidepool {

class EdgeEditingTest : public QObject {
    Q_OBJECT

    static inline const EntityRef ann = firstInSlot(1);
    static inline const EntityRef bob = firstInSlot(2);
    static inline const EntityRef cat = firstInSlot(3);
    static inline const EntityRef dan = firstInSlot(4);

private slots:
    void anyEdgeIsLinkedSetAndUnlinked()
    {
        LinkedGame game;
        const ComponentId likes = game.component("Likes");
        QVERIFY(game->apply(game.link(ann, "Likes", dan, 1)));
        QVERIFY(game->apply(edit::SetField{ann, likes, {1}, floatValue(8), bob.entity}));
        QCOMPARE(edgesIn(*game, ann), "Likes(3:1) 3, Likes(4:1) 1, Likes(2:1) 8");
        QVERIFY(game->apply(edit::Unlink{ann, likes, cat.entity}));
        QVERIFY(game->apply(edit::SetField{ann, likes, {1}, floatValue(5)}));
        QCOMPARE(edgesIn(*game, ann), "Likes(4:1) 5, Likes(2:1) 8");
        QVERIFY(game->apply(game.link(cat, "Follows", dan)));
        QCOMPARE(edgesIn(*game, cat), "Follows(4:1) 0.5");
        QVERIFY(game->validate().empty());
    }

    void anEdgePutFirstLeavesOtherSourcesInTheirOrder()
    {
        LinkedGame game;
        QVERIFY(game->apply(game.link(cat, "Sees", ann)));
        QVERIFY(game->apply(game.link(bob, "Sees", dan, 0)));
        QCOMPARE(edgesIn(*game, bob), "Follows(1:1) 0.5, Sees(4:1), Sees(1:1)");
        QVERIFY(game->worlds().match->storage().relationships().sourcesOf(
                    ann.entity, game.component("Sees")) == (std::vector{bob.entity, cat.entity}));
    }

    void onlyAnEdgeThatOutlivesItsTargetMayLeadToTheDead()
    {
        LinkedGame game;
        QVERIFY(game->apply(edit::Destroy{dan}));
        QVERIFY(game->apply(game.link(bob, "Likes", dan)));
        QVERIFY(!game->apply(game.link(bob, "Sees", dan)));
        QVERIFY(game->validate().empty());
    }

    void whatIsNoEdgeChangesNothing()
    {
        LinkedGame game;
        const std::uint64_t before = game->hash();
        const ComponentId likes = game.component("Likes");
        const Value handle = Value::of(builtin::type(TypeKind::Entity), dan.entity);
        const std::vector<LiveEdit> edits{
            game.link(ann, "Likes", {}),
            game.link(ann, "Likes", firstInSlot(40)),
            game.link(firstInSlot(40), "Likes", ann),
            game.link(firstInSlot(0), "DockedAt", ann),
            game.link(bob, "ChildOf", ann),
            edit::Link{ann, likes, floatValue(1)},
            edit::Link{ann, game.component("Sailor"), game.link(ann, "Likes", dan).edge},
            edit::Unlink{ann, likes, dan.entity},
            edit::Unlink{ann, game.component("Sailor"), dan.entity},
            edit::SetField{ann, likes, {0}, handle},
            edit::SetField{ann, likes, {1}, floatValue(1), dan.entity},
            edit::AddComponent{bob, likes},
            edit::RemoveComponent{ann, likes},
        };
        for (const LiveEdit& edit : edits)
            QVERIFY(!game->apply(edit));
        QCOMPARE(game->hash(), before);
    }

    void aNewEdgeMayMakeSystemsWait()
    {
        LinkedGame game(R"(component Hull { int dents; }
            component Sail { }
            relationship Tows { }
            event(Spawned) Launch(with Main) { Spawn(Hull, Sail); Spawn(Hull, Tows(this)); }
            system Luff(mut Hull hull, with Sail) { hull.dents += 1; }
            system Haul(mut Hull hull, with Tows) { hull.dents *= 2; })");
        const auto waits = [&] { return game->plan()->waits(SystemId{1}).size(); };
        QCOMPARE(waits(), 0U);
        QVERIFY(game->apply(game.link(ann, "Tows", bob)));
        QCOMPARE(waits(), 1U);
    }

    void seeksAndRecordingsHaveTheEditsAndTransientEdges()
    {
        LinkedGame game;
        game->tick();
        const ComponentId likes = game.component("Likes");
        const std::vector<LiveEdit> edits{
            game.link(ann, "Likes", dan, 0), game.link(cat, "Sees", dan),
            edit::SetField{ann, likes, {1}, floatValue(8), cat.entity}, edit::Unlink{dan, likes, ann.entity},
            edit::Spawn{.components = {{likes, game.link({}, "Likes", cat).edge},
                                       {likes, game.link({}, "Likes", ann).edge}}}};
        for (const LiveEdit& edit : edits)
            QVERIFY(game->apply(edit));
        QCOMPARE(edgesIn(*game, firstInSlot(5)), "Likes(3:1) 1, Likes(1:1) 1");
        game.runTo(7);
        const std::uint64_t hash = game->hash();
        QCOMPARE(edgesIn(*game, bob), "Follows(1:1) 1.5");
        game->seek(2);
        QCOMPARE(edgesIn(*game, bob), "Follows(1:1) 0.5, Sees(1:1)");
        QCOMPARE(edgesIn(*game, cat), "Follows(2:1) 2, Sees(4:1)");
        game->seek(7);
        QCOMPARE(game->hash(), hash);

        LinkedGame other;
        other->replay(decodeRecording(encodeRecording(RunRecording::of(*game, {})), {}).matches.front());
        other.runTo(7);
        QCOMPARE(edgesIn(*other, ann), "Likes(4:1) 1, Likes(3:1) 8");
        QCOMPARE(other->hash(), hash);
    }

    void aReloadKeepsEdgesThroughOtherStorageAndPayloads()
    {
        ReloadedGame game(LinkedGame::crew);
        QCOMPARE(game.edit({{"relationship Likes {",
                             "relationship Hates { } [Sparse, ReverseIndex] relationship Likes {"},
                            {"strength = 1;", "strength = 1; int since = 4;"},
                            {"[ReverseIndex, Sparse, Transient]", "[Transient]"}})
                     .summary(),
                 "Reloaded.");
        QCOMPARE(edgesIn(*game, ann), "Likes(3:1) 3, Likes(2:1) 2");
        QCOMPARE(game->inspect(ann)->edges.back().value.view().field(2).as<int>(), 4);
        QCOMPARE(edgesIn(*game, bob), "Follows(1:1) 0.5, Sees(1:1)");
        QCOMPARE(game->inspect(cat)->parent, ann.entity);
    }

    void aReloadSaysWhichEdgesItDropped()
    {
        ReloadedGame game(LinkedGame::crew);
        QCOMPARE(game.edit({{"strength", "warmth"}, {"Sees", "Spots"}}).summary(),
                 "Reloaded. Dropped Likes.strength and Sees.");
        QCOMPARE(game.edit({{"relationship Likes", "[Exclusive] relationship Likes"}}).summary(),
                 "Reloaded. Dropped an edge of Likes.");
        QCOMPARE(edgesIn(*game, ann), "Likes(3:1) 1");

        QVERIFY(game->apply(edit::Destroy{bob}));
        QCOMPARE(edgesIn(*game, cat), "Follows(2:1) 2");
        const InspectedComponent follows = game->inspect(cat)->edges.front();
        QVERIFY(game->apply(
            edit::Link{firstInSlot(0), follows.component, withTarget(follows.value, ann.entity)}));
        QCOMPARE(game.edit({{"[Exclusive] relationship Follows",
                             "[Exclusive, ReverseIndex, CascadeDelete] relationship Follows"}})
                     .summary(),
                 "Reloaded. Dropped 2 edges of Follows.");
    }
};

TIDEPOOL_TEST(EdgeEditingTest)

} // namespace tidepool

#include "edge_editing_test.moc"
