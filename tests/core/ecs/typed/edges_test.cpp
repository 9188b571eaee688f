#include "tests/core/ecs/typed/sample_types.h"
#include "tests/support/test.h"

namespace tidepool::ecs {

template <>
inline constexpr std::optional<Relationship> relationshipOf<std::u8string> = Relationship{.sparse = true};

namespace samples {

class EdgesTest : public QObject {
    Q_OBJECT

    World m_world;
    Entity m_ann;
    Entity m_bob;
    Entity m_carol;

private slots:
    void init()
    {
        m_ann = m_world.create();
        m_bob = m_world.create();
        m_carol = m_world.create();
    }

    void cleanup()
    {
        QVERIFY(m_world.validate().empty());
        m_world = World();
        QVERIFY(Counted::live.empty());
    }

    void aSourceHasSeveralTargets()
    {
        QVERIFY(!m_world.has<Likes>(m_ann) && !m_world.first<Likes>(m_ann));
        m_world.add<Likes>(m_ann, m_carol);
        m_world.add<Likes>(m_ann, m_bob);
        QVERIFY(m_world.has<Likes>(m_ann) && m_world.has<Likes>(m_ann, m_bob));
        QVERIFY(!m_world.has<Likes>(m_bob, m_ann) && !m_world.has<Likes>(m_ann, Entity{}));
        QCOMPARE(m_world.first<Likes>(m_ann).target, m_carol);
        QVERIFY(m_world.remove<Likes>(m_ann, m_carol) && !m_world.remove<Likes>(m_ann, m_carol));
        QCOMPARE(m_world.targets<Likes>(m_ann), Entities{m_bob});
        m_world.add<Likes>(m_ann, m_carol);
        QVERIFY(m_world.remove<Likes>(m_ann) && !m_world.has<Likes>(m_ann));
    }

    void theSameTargetAgainReplacesThePayload()
    {
        m_world.add<std::u8string>(m_ann, m_bob, u8"old");
        m_world.add<std::u8string>(m_ann, m_carol, u8"other");
        m_world.add<std::u8string>(m_ann, m_bob, u8"new");
        const auto edges = m_world.edges<std::u8string>(m_ann);
        QVERIFY(edges.size() == 2 && edges[0].target == m_bob && *edges[0] == u8"new" &&
                *edges[1] == u8"other");
    }

    void anExclusiveEdgeReplacesAndHasDefaults()
    {
        QCOMPARE(m_world.add<Follows>(m_ann, m_bob).delay, 0.5f);
        m_world.add<Follows>(m_ann, m_carol, {.delay = 2});
        QCOMPARE(m_world.targets<Follows>(m_ann), Entities{m_carol});
        QCOMPARE(m_world.first<Follows>(m_ann)->maxDistance, 100);
        QVERIFY(!m_world.tryGet<Follows>(m_ann, m_bob));
        QVERIFY(fails(
            Problem::MissingComponent, [&] { m_world.get<Follows>(m_ann, m_bob); },
            "entity 0:1 has no samples::Follows(entity 1:1)"));
    }

    void onlyADensePayloadCanBeWritten()
    {
        m_world.add<Follows>(m_ann, m_bob);
        m_world.get<Follows>(m_ann, m_bob).delay = 3;
        m_world.each([](Edge<Follows> follows) { follows->delay += float(follows.target.slot()); });
        QCOMPARE(m_world.get<Follows>(m_ann, m_bob).delay, 4);
        static_assert(std::is_same_v<decltype(m_world.get<SparseTie>(m_ann, m_bob)), const SparseTie&>);
    }

    void anEdgeNeedsBothEnds()
    {
        m_world.destroy(m_bob);
        QVERIFY(fails(Problem::StaleEntity, [&] { m_world.add<DenseTie>(m_ann, m_bob, 1); }));
        QVERIFY(fails(Problem::StaleEntity, [&] { m_world.add<DenseTie>(m_bob, m_ann, 1); }));
        QVERIFY(fails(Problem::StaleEntity, [&] { m_world.add<ChildOf>(m_ann, Entity{}); }));
    }

    void denseTargetsCanBeFiltered()
    {
        m_world.add<Likes>(m_ann, m_carol);
        const std::size_t before = m_world.archetypeCount();
        m_world.add<Likes>(m_bob, m_ann);
        QCOMPARE(m_world.archetypeCount(), before + 1);
        QCOMPARE(m_world.with<Likes>(m_carol).entities(), Entities{m_ann});
        QCOMPARE(m_world.with<Likes>().without<Likes>(m_carol).entities(), Entities{m_bob});
        QCOMPARE(m_world.without<Likes>().entities(), Entities{m_carol});
    }

    void sparseEdgesAreReadByRow()
    {
        const Entity dan = m_world.create();
        for (const Entity child : {m_ann, m_carol, dan})
            m_world.add<ChildOf>(child, m_bob);
        Entities parents;
        m_world.each(
            [&](std::optional<Edge<ChildOf>> edge) { parents.push_back(edge ? edge->target : Entity{}); });
        QCOMPARE(parents, (Entities{m_bob, {}, m_bob, m_bob}));
        std::vector<Entities> runs;
        m_world.eachChunk([&](std::span<const Entity> children, EdgeSpan<ChildOf> edges) {
            QCOMPARE(edges.targets.back(), m_bob);
            runs.emplace_back(children.begin(), children.end());
        });
        QCOMPARE(runs, (std::vector<Entities>{{m_ann}, {m_carol, dan}}));
    }

    void sparseTargetsAddNoArchetype()
    {
        const std::size_t before = m_world.archetypeCount();
        for (int count = 0; count < 100'000; ++count)
            m_world.add<ChildOf>(m_world.create(), m_world.create());
        QCOMPARE(m_world.archetypeCount(), before);
        QCOMPARE(m_world.with<ChildOf>().count(), 100'000U);
        m_world = World();
    }

    void walksGoDownAndUp()
    {
        const Entity dan = m_world.create();
        m_world.add<ChildOf>(m_bob, m_ann);
        m_world.add<ChildOf>(dan, m_ann);
        m_world.add<ChildOf>(m_carol, m_bob);
        QCOMPARE(m_world.sources<ChildOf>(m_ann), (Entities{m_bob, dan}));
        QCOMPARE(m_world.traverse<ChildOf>(m_ann),
                 (std::vector<Reached>{{m_bob, 1}, {m_carol, 2}, {dan, 1}}));
        std::vector<Reached> ancestors;
        m_world.walkUp<ChildOf>(
            m_carol, [&](Entity entity, int depth) { ancestors.push_back({entity, depth}); }, 2);
        QCOMPARE(ancestors, (std::vector<Reached>{{m_bob, 1}, {m_ann, 2}}));
        int visits = 0;
        m_world.walkUp<ChildOf>(m_carol, [&](Entity, int) { return ++visits < 1; });
        QCOMPARE(visits, 1);
    }

    void aCycleEndsAWalkWithAnError()
    {
        m_world.add<Follows>(m_ann, m_bob);
        m_world.add<Follows>(m_bob, m_ann);
        int deepest = 0;
        QVERIFY(fails(Problem::TooDeep,
                      [&] { m_world.walkUp<Follows>(m_ann, [&](Entity, int depth) { deepest = depth; }); }));
        QCOMPARE(deepest, 100);
    }

    void parentsFormNoCycle()
    {
        m_world.add<ChildOf>(m_bob, m_ann);
        QVERIFY(fails(Problem::Cycle, [&] { m_world.add<ChildOf>(m_ann, m_bob); }));
        insideLoop(m_world, [&] {
            m_world.add<ChildOf>(m_carol, m_bob);
            QVERIFY(fails(Problem::Cycle, [&] { m_world.add<ChildOf>(m_ann, m_carol); }));
        });
    }

    void onlyTheEndOfATargetCascades()
    {
        m_world.add<CascadingTie>(m_bob, m_ann, 1);
        m_world.add<ChildOf>(m_carol, m_bob);
        m_world.remove<ChildOf>(m_carol);
        QVERIFY(m_world.isAlive(m_carol));
        m_world.add<ChildOf>(m_carol, m_ann);
        m_world.add<ChildOf>(m_carol, m_bob);
        m_world.destroy(m_ann);
        QCOMPARE(m_world.entityCount(), 0U);
    }

    void aDeepChainCascadesInALoopToo()
    {
        insideLoop(m_world, [&] {
            Entity last = m_ann;
            for (int count = 0; count < 20'000; ++count) {
                const Entity parent = std::exchange(last, m_world.create());
                m_world.add<ChildOf>(last, parent);
            }
            m_world.destroy(m_ann);
            QVERIFY(!m_world.isAlive(last));
        });
        QCOMPARE(m_world.entityCount(), 2U);
    }

    void withoutAnIndexAnEdgeLastsUntilCompact()
    {
        m_world.add<IndexedTie>(m_ann, m_bob, 1);
        m_world.add<DenseTie>(m_ann, m_bob, 2);
        m_world.destroy(m_bob);
        QVERIFY(!m_world.has<IndexedTie>(m_ann) && m_world.has<DenseTie>(m_ann, m_bob));
        const std::size_t before = m_world.archetypeCount();
        QCOMPARE(m_world.compact(), 1U);
        QVERIFY(m_world.isAlive(m_ann) && !m_world.has<DenseTie>(m_ann));
        QCOMPARE(m_world.archetypeCount(), before - 1);
    }
};

TIDEPOOL_TEST(EdgesTest)

} // namespace samples
} // namespace tidepool::ecs

#include "edges_test.moc"
