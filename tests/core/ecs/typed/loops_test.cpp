#include "tests/core/ecs/typed/sample_types.h"
#include "tests/support/test.h"

#include <thread>

namespace tidepool::ecs::samples {

class LoopsTest : public QObject {
    Q_OBJECT

    /// Their points count up from 0.
    static Entities populate(World& world, int count)
    {
        Entities entities;
        for (int number = 0; number < count; ++number)
            entities.push_back(world.create(Health{number}));
        return entities;
    }

private slots:
    void cleanup() { QVERIFY(Counted::live.empty()); }

    void filtersChainAndStayCurrent()
    {
        World world;
        const Filter warm = world.with<Health>().with<Position>().without<Frozen, Name>();
        QCOMPARE(warm.count(), 0U);
        const Entity wanted = world.create(Health{}, Position{});
        const Entity frozen = world.create(Health{}, Position{}, Frozen{});
        const Entity bare = world.create();
        QCOMPARE(warm.entities(), Entities{wanted});
        QVERIFY(warm.contains(wanted) && !warm.contains(frozen) && !warm.contains(bare));
        QCOMPARE(world.without<Health>().entities(), Entities{bare});
        world.remove<Frozen>(frozen);
        QCOMPARE(warm.count(), 2U);
    }

    void parametersSayWhatIsWanted()
    {
        World world;
        const Entity named = world.create(Health{1}, Position{}, Name{"ab"}, Frozen{});
        const Entity plain = world.create(Health{2}, Position{});
        world.create(Position{});
        Entities visited;
        world.each([&, moveOnly = std::make_unique<int>()](Position& position, Entity entity, Health health,
                                                           const Name* name, Frozen* frozen) {
            position = {float(health.points), name && frozen ? float(name->text.size()) : -1};
            visited.push_back(entity);
        });
        QCOMPARE(sorted(visited), (Entities{named, plain}));
        QVERIFY(world.get<Position>(named).x == 1 && world.get<Position>(named).y == 2);
        QVERIFY(world.get<Position>(plain).x == 2 && world.get<Position>(plain).y == -1);

        world.each<Health>([](auto& health) { health.points *= 10; });
        int total = 0;
        std::as_const(world).each<Health>([&](Entity entity, auto& health) {
            static_assert(std::is_same_v<decltype(health), const Health&>);
            total += entity == plain ? health.points : 0;
        });
        QCOMPARE(total, 20);
    }

    void chunksAreSpansOverEveryRow()
    {
        World world;
        const Entities entities = populate(world, 20'000);
        world.add<Position>(entities.back());
        std::vector<std::size_t> sizes;
        world.eachChunk([&](std::span<const Entity> ids, std::span<Health> health,
                            std::optional<std::span<const Position>> positions) {
            QCOMPARE(positions.has_value(), ids.front() == entities.back());
            for (std::size_t row = 0; row < ids.size(); ++row)
                health[row].points -= int(ids[row].slot());
            sizes.push_back(health.size());
        });
        QCOMPARE(sizes, (std::vector<std::size_t>{16'384, 3'615, 1}));
        world.each([](const Health& health) { QCOMPARE(health.points, 0); });
    }

    void referencesOutliveChangesInTheLoop()
    {
        World world;
        const Entities entities = populate(world, 50);
        world.each([&](Entity entity, Health& health) {
            Name& name = world.add<Name>(entity);
            for (int count = 0; count < 5; ++count)
                world.create(Health{-1}, Name{"newcomer"});
            name.text = std::to_string(++health.points);
            QCOMPARE(&world.get<Name>(entity), &name);
        });
        QCOMPARE(world.entityCount(), 300U);
        for (int number = 1; const Entity entity : entities) {
            QCOMPARE(world.get<Health>(entity).points, number);
            QCOMPARE(world.get<Name>(entity).text, std::to_string(number++));
        }
    }

    void whatNoLongerMatchesIsSkipped()
    {
        World world;
        const Entities all = populate(world, 7);
        world.add<ChildOf>(all[4], all[1]);
        Entities visited;
        world.without<Frozen>().each([&](Entity entity, const Health& health, const Name* name) {
            visited.push_back(entity);
            QCOMPARE(name != nullptr, entity == all[5]);
            if (entity != all[0])
                return;
            world.destroy(all[0]);
            world.destroy(all[1]);
            world.remove<Health>(all[2]);
            world.add<Frozen>(all[3]);
            world.add<Name>(all[5]);
            QCOMPARE(health.points, 0);
        });
        QCOMPARE(visited, (Entities{all[0], all[5], all[6]}));
    }

    void nestedLoopsSeeEachOthersChanges()
    {
        World world;
        populate(world, 10);
        int pairs = 0;
        world.each([&](Entity hunter, const Health& own) {
            world.each([&](Entity prey, const Health& other) {
                if (prey != hunter && other.points / 2 == own.points / 2)
                    pairs += world.destroy(prey) ? 1 : 100;
            });
        });
        QCOMPARE(pairs, 5);
        QCOMPARE(world.entityCount(), 5U);
    }

    void spansOutliveChanges()
    {
        World world;
        populate(world, 100);
        int total = 0;
        world.eachChunk([&](std::span<const Entity> ids, std::span<const Health> health) {
            for (std::size_t row = 0; row < ids.size(); ++row) {
                world.destroy(ids[row]);
                total += health[row].points;
            }
        });
        QCOMPARE(total, 4950);
        QCOMPARE(world.entityCount(), 0U);
    }

    void anExceptionKeepsTheChangesBeforeIt()
    {
        World world;
        const Entities all = populate(world, 5);
        const auto stopAtTwo = [&](Entity entity, const Health& health) {
            world.add<Counted>(entity, health.points);
            if (health.points == 2)
                throw std::range_error("stop");
        };
        QVERIFY_THROWS_EXCEPTION(std::range_error, world.each([&] { world.each(stopAtTwo); }));
        QCOMPARE(world.with<Counted>().entities(), (Entities{all[0], all[1], all[2]}));
        QCOMPARE(world.compact(), 0U);
        QVERIFY(world.validate().empty());
    }

    void wholeWorldWorkIsRefusedInALoop()
    {
        World world;
        insideLoop(world, [&] {
            QVERIFY(fails(Problem::Unavailable, [&] { world.compact(); }));
            QVERIFY(fails(Problem::Unavailable, [&] { world.restore({}); }));
            QVERIFY(fails(Problem::Unavailable, [&] { world = World(); }));
            QVERIFY(fails(Problem::Unavailable, [&] { world.snapshot(); }));
            QVERIFY(fails(Problem::Unavailable, [&] { world.hash(); }));
        });
    }

    void aTemporaryHandleMeansNothingToOtherCommands()
    {
        World world;
        Commands first;
        Commands second;
        const Entity temporary = first.create();
        second.create();
        second.destroy(temporary);
        world.apply(first);
        world.apply(second);
        first.create();
        first.destroy(temporary);
        world.apply(first);
        QCOMPARE(world.entityCount(), 3U);
    }

    void threadsReadAndRecordCommands()
    {
        World world;
        const Entities all = populate(world, 1000);
        std::array<Commands, 2> commands;
        const auto record = [&](int half) {
            std::as_const(world).each([&](Entity entity, const Health& health) {
                if (health.points % 2 == half)
                    commands[half].add<ChildOf>(commands[half].create(Name{"child"}), entity);
            });
        };
        std::thread other(record, 1);
        record(0);
        other.join();
        QCOMPARE(world.entityCount(), 1000U);
        for (Commands& each : commands)
            world.apply(each);
        QVERIFY(commands[0].isEmpty());
        QCOMPARE(world.sources<ChildOf>(all[0]), Entities{Entity::of(1000, 1)});
        QCOMPARE(world.sources<ChildOf>(all[1]), Entities{Entity::of(1500, 1)});
    }

    void commandsSkipWhatHasGoneAndReportCycles()
    {
        World world;
        const Entities all = populate(world, 3);
        Commands commands;
        commands.destroy(all[0]);
        commands.add<Counted>(all[0], 1);
        commands.add<DenseTie>(all[1], all[0], 2);
        commands.add<ChildOf>(all[1], all[1]);
        commands.add<Likes>(all[1], all[1]);
        commands.add<Likes>(all[1], all[2]);
        commands.remove<Likes>(all[1], all[1]);
        commands.remove<Health>(all[2]);
        commands.add<Name>(all[2]).text = "last";
        QVERIFY(fails(Problem::Cycle, [&] { world.apply(commands); }));
        QVERIFY(Counted::live.empty() && !world.isAlive(all[0]) && !world.has<Health>(all[2]));
        QCOMPARE(world.targets<Likes>(all[1]), Entities{all[2]});
        QCOMPARE(world.get<Name>(all[2]).text, "last");

        commands.create(Counted(1));
        commands.clear();
        QVERIFY(Counted::live.empty());
    }
};

TIDEPOOL_TEST(LoopsTest)

} // namespace tidepool::ecs::samples

#include "loops_test.moc"
