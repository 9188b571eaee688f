#include "core/ecs/image/world_image.h"
#include "core/ecs/query.h"
#include "core/ecs/relationships/walks.h"
#include "core/ecs/validator.h"
#include "core/ecs/world_hash.h"
#include "tests/core/ecs/relationships/linked_world.h"
#include "tests/support/test.h"

namespace tidepool {
namespace {

using Entities = std::vector<Entity>;

struct ThreeFriends : LinkedWorld {
    ComponentId likes = declare("Likes", {.hasReverseIndex = true});
    ComponentId follows = declare("Follows", {.isExclusive = true});
    ComponentId dockedAt = declare("DockedAt", traitsOfChildOf);
    Entity ann = world.spawn();
    Entity bob = world.spawn();
    Entity cat = world.spawn();

    Entities followersOf(Entity target) const
    {
        return Query(world, {.withTargets = {{follows, target}}}).entities();
    }
};

} // namespace

class RelationshipsTest : public QObject {
    Q_OBJECT

private slots:
    void theSameTargetAgainReplacesItsEdgeInPlace()
    {
        ThreeFriends the;
        the.link(the.ann, the.likes, the.bob, 1);
        the.link(the.ann, the.likes, the.cat, 2);
        the.link(the.ann, the.likes, the.bob, 3);
        QCOMPARE(the.edges.targetsOf(the.ann, the.likes), (Entities{the.bob, the.cat}));
        QCOMPARE(the.numberOf(the.ann, the.likes, the.bob), 3);
        QCOMPARE(the.numberOf(the.ann, the.likes, the.cat), 2);
    }

    void theComponentIsTheFirstEdge()
    {
        ThreeFriends the;
        the.link(the.ann, the.likes, the.bob, 1);
        the.link(the.ann, the.likes, the.cat, 2);
        QCOMPARE(targetOfEdge(the.world.get(the.ann, the.likes).bytes()), the.bob);
        QVERIFY(the.edges.unlink(the.ann, the.likes, the.bob));
        QCOMPARE(targetOfEdge(the.world.get(the.ann, the.likes).bytes()), the.cat);
        QVERIFY(the.edges.unlink(the.ann, the.likes, the.cat));
        QVERIFY(!the.world.has(the.ann, the.likes));
        QVERIFY(!the.edges.unlink(the.ann, the.likes, the.cat));
    }

    void settingAnEdgeLeavesItsTarget()
    {
        ThreeFriends the;
        the.link(the.ann, the.follows, the.bob, 1);
        the.world.set(the.ann, the.follows, bytesOf(LabelledEdge{the.cat, 5, Text("5")}));
        the.world.setLeaf(the.ann, the.follows, 0, bytesOf(the.cat));
        QCOMPARE(the.numberOf(the.ann, the.follows, the.bob), 5);
        QVERIFY(validate(the.world).empty());
    }

    void eachDenseTargetHasAnArchetypeWhileItHasSources()
    {
        ThreeFriends the;
        the.link(the.ann, the.follows, the.cat);
        the.link(the.bob, the.follows, the.cat);
        QCOMPARE(the.world.archetypes().targetArchetypeCount(), 1U);
        the.link(the.ann, the.follows, the.bob);
        QCOMPARE(the.world.archetypes().targetArchetypeCount(), 2U);
        QCOMPARE(the.followersOf(the.cat), Entities{the.bob});
        QCOMPARE(the.followersOf(the.bob), Entities{the.ann});
        the.world.remove(the.ann, the.follows);
        QCOMPARE(the.world.archetypes().targetArchetypeCount(), 1U);
    }

    void aQueryFollowsArchetypesThatComeAndGo()
    {
        ThreeFriends the;
        the.link(the.ann, the.follows, the.bob);
        Query query(the.world, {.with = {the.follows}});
        the.link(the.ann, the.follows, the.cat);
        query.refresh();
        QCOMPARE(query.entities(), Entities{the.ann});
        query.setTargets({}, {{{the.follows, the.cat}}});
        query.refresh();
        QCOMPARE(query.entities(), Entities{});
    }

    void sparseTargetsAddNoArchetype()
    {
        ThreeFriends the;
        const ComponentId knows = the.declare("Knows", {.isSparse = true});
        for (int count = 0; count < 100'000; ++count)
            the.link(the.ann, knows, the.world.spawn());
        QCOMPARE(the.edges.targetsOf(the.ann, knows).size(), 100'000U);
        QCOMPARE(the.world.archetypes().all().size(), 1U);
    }

    void denseTargetsPastTheLimitAreRefused()
    {
        ThreeFriends the;
        const ComponentId aims =
            the.edges.declare(declareStruct(the.types, "Aims", {{"target", &entityType}}), {});
        Entity last;
        for (std::size_t count = 0; count < mostTargetArchetypes; ++count) {
            last = the.world.spawn();
            the.edges.link(last, aims, bytesOf(last));
        }
        QCOMPARE(the.link(the.ann, the.follows, the.bob), Linking::TooManyTargets);
        the.world.destroy(last);
        QCOMPARE(the.link(the.ann, the.follows, the.bob), Linking::Done);
    }

    void onlyAnIndexedEdgeGoesWithItsTarget()
    {
        ThreeFriends the;
        the.link(the.ann, the.likes, the.bob);
        the.link(the.ann, the.follows, the.bob);
        the.world.destroy(the.bob);
        QCOMPARE(the.edges.of(the.ann), std::vector{the.follows});
        QVERIFY(!the.edges.has(the.ann, the.follows, the.world.spawn()));
        QCOMPARE(the.edges.compact(), 1U);
        QVERIFY(the.edges.of(the.ann).empty());
        QCOMPARE(the.world.archetypes().targetArchetypeCount(), 0U);
    }

    void removingAnEdgeNeverCascades()
    {
        ThreeFriends the;
        the.link(the.ann, the.dockedAt, the.bob);
        the.link(the.ann, the.dockedAt, the.cat);
        the.world.destroy(the.bob);
        the.world.remove(the.ann, the.dockedAt);
        the.world.destroy(the.cat);
        QVERIFY(the.world.isAlive(the.ann));
    }

    void aCascadeCrossesRelationshipsAndEndsInACycle()
    {
        ThreeFriends the;
        the.world.setParent(the.bob, the.ann);
        the.link(the.bob, the.dockedAt, the.ann);
        the.link(the.cat, the.dockedAt, the.bob);
        the.link(the.ann, the.dockedAt, the.cat);
        QCOMPARE(the.world.dependantsOf(the.ann), (Entities{the.cat, the.bob}));
        the.world.destroy(the.ann);
        QCOMPARE(the.world.entityCount(), 0U);
    }

    void aDeepChainIsWalkedAndDestroyedWithoutRecursion()
    {
        ThreeFriends the;
        Entity last = the.ann;
        for (int depth = 0; depth < 200'000; ++depth) {
            const Entity next = the.world.spawn();
            the.link(next, the.dockedAt, last);
            last = next;
        }
        QCOMPARE(traverse(the.world, the.ann, the.dockedAt).back(), (Reached{last, 200'000}));
        the.world.destroy(the.ann);
        QCOMPARE(the.world.entityCount(), 2U);
    }

    void aSceneTakesNoEdgeThatCascades()
    {
        ThreeFriends the;
        the.world.setScene(the.ann, the.ann);
        QCOMPARE(the.link(the.ann, the.dockedAt, the.bob), Linking::SourceIsScene);
        QCOMPARE(the.link(the.ann, the.follows, the.bob), Linking::Done);
    }

    void traversalIsDepthFirstAndComesToEachEntityOnce()
    {
        ThreeFriends the;
        const Entity dan = the.world.spawn();
        for (const auto& [source, target] : {std::pair{the.bob, the.ann},
                                             {the.cat, the.ann},
                                             {dan, the.bob},
                                             {dan, the.cat},
                                             {the.ann, dan}})
            the.link(source, the.likes, target);
        QCOMPARE(traverse(the.world, the.ann, the.likes),
                 (std::vector<Reached>{{the.bob, 1}, {dan, 2}, {the.cat, 1}}));
    }

    void walkingUpStopsWhenAskedOrTooDeep()
    {
        ThreeFriends the;
        the.link(the.ann, the.follows, the.bob);
        the.link(the.bob, the.follows, the.cat);
        std::vector<Reached> seen;
        const auto note = [&](Reached reached) {
            seen.push_back(reached);
            return true;
        };
        QCOMPARE(walkUp(the.world, the.ann, the.follows, note, 2), WalkEnd::AtTop);
        QCOMPARE(seen, (std::vector<Reached>{{the.bob, 1}, {the.cat, 2}}));
        QCOMPARE(walkUp(the.world, the.ann, the.follows, [](Reached) { return false; }), WalkEnd::Stopped);

        seen.clear();
        the.link(the.cat, the.follows, the.ann);
        QCOMPARE(walkUp(the.world, the.ann, the.follows, note), WalkEnd::TooDeep);
        QCOMPARE(seen.size(), 100U);
    }

    void childOfIsTheParentLink()
    {
        ThreeFriends the;
        the.world.setParent(the.bob, the.ann);
        QCOMPARE(the.edges.link(the.cat, the.childOf, bytesOf(the.ann)), Linking::Done);
        QCOMPARE(the.world.childrenOf(the.ann), (Entities{the.bob, the.cat}));
        QCOMPARE(Query(the.world, {.with = {the.childOf}}).entities(), (Entities{the.bob, the.cat}));
        QCOMPARE(the.edges.link(the.ann, the.childOf, bytesOf(the.cat)), Linking::WouldFormCycle);
        the.world.remove(the.bob, the.childOf);
        QVERIFY(the.world.parentOf(the.bob).isNull());
    }

    void theHashCoversTargetsPayloadsAndOrder()
    {
        struct Link {
            std::uint32_t source;
            std::uint32_t target;
            std::int32_t number = 0;
        };
        const auto hashWith = [](const std::vector<Link>& links) {
            ThreeFriends the;
            const ComponentId knows = the.declare("Knows", {.isSparse = true, .hasReverseIndex = true});
            for (const Link& link : links)
                the.link(Entity::of(link.source, 1), knows, Entity::of(link.target, 1), link.number);
            return hashWorld(the.world);
        };
        const std::uint64_t usual = hashWith({{0, 1}, {0, 2}, {1, 2}});
        QCOMPARE(hashWith({{0, 1, 9}, {0, 2}, {1, 2}, {0, 1}}), usual);
        QVERIFY(hashWith({{0, 0}, {0, 2}, {1, 2}}) != usual);
        QVERIFY(hashWith({{0, 1, 9}, {0, 2}, {1, 2}}) != usual);
        QVERIFY(hashWith({{0, 1}, {0, 2, 9}, {1, 2}}) != usual);
        QVERIFY(hashWith({{0, 1}, {1, 2}, {0, 2}}) != usual);
    }

    void aSavedImageLeavesOutTransientEdges()
    {
        for (const TransientEdges choice : {TransientEdges::Keep, TransientEdges::LeaveOut}) {
            ThreeFriends the;
            const ComponentId sees = the.declare("Sees", {.isTransient = true});
            the.link(the.ann, sees, the.bob, 1);
            the.link(the.ann, sees, the.cat, 2);
            the.link(the.ann, the.follows, the.cat, 3);

            LinkedWorld restored;
            const ComponentId follows = restored.declare("Follows", {.isExclusive = true});
            const ComponentId namesake = restored.declare("Sees", {.isTransient = true});
            WorldImage(the.world, nullptr, choice).restoreInto(restored.world, LocalFields::Include);
            QCOMPARE(restored.numberOf(the.ann, follows, the.cat), 3);
            QCOMPARE(restored.numberOf(the.ann, namesake, the.cat), choice == TransientEdges::Keep ? 2 : -1);
            QCOMPARE(restored.world.has(the.ann, namesake), choice == TransientEdges::Keep);
        }
    }

    void anImageFitsRelationshipsWhoseTraitsHaveChanged()
    {
        ThreeFriends the;
        const Entity dan = the.world.spawn();
        the.link(the.ann, the.likes, the.cat, 1);
        the.link(the.ann, the.likes, the.bob, 2);
        the.link(the.ann, the.follows, dan);
        the.world.destroy(dan);

        LinkedWorld restored;
        const ComponentId likes = restored.declare("Likes", {.isExclusive = true, .isSparse = true});
        restored.declare("Follows", {.hasReverseIndex = true});
        WorldImage(the.world).restoreInto(restored.world, LocalFields::Include);
        QCOMPARE(restored.edges.of(the.ann), std::vector{likes});
        QCOMPARE(restored.numberOf(the.ann, likes, the.cat), 1);
        QVERIFY(validate(restored.world).empty());
    }
};

TIDEPOOL_TEST(RelationshipsTest)

} // namespace tidepool

#include "relationships_test.moc"
