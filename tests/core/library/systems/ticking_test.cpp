#include "tests/core/library/systems/components.h"

#include <mutex>
#include <set>
#include <thread>

namespace tidepool::ecs {

class SystemTickingTest : public QObject {
    Q_OBJECT

    static void advance(Place& place, const Speed& speed, Without<Asleep>) { place.x += speed.x; }

    static World crowd()
    {
        World world;
        world.create(Score{});
        for (int index = 0; index < 10'000; ++index)
            world.create(Place{index}, Speed{index % 7});
        return world;
    }

    static void addBustle(Schedule& schedule)
    {
        schedule.add("Advance", advance);
        schedule.add("Breed", [](Entity self, const Place& place, Commands& commands) {
            if (place.x % 101 == 0)
                commands.add<ChildOf>(commands.create(Place{place.x + 1}, Speed{1}), self);
            if (place.x % 103 == 0)
                commands.destroy(self);
            if (place.x % 107 == 0)
                commands.add<Asleep>(self);
        });
        schedule.add("Copy", [](Speed& speed, Edge<ChildOf> parent, Lookup<const Place> lookup) {
            speed.x = lookup.get<Place>(parent.target).x % 5;
        });
        schedule.add("Tally", [](const Place& place, Singleton<Score> score) {
            score->total = score->total * 31 + static_cast<std::uint64_t>(place.x);
        });
    }

private slots:
    void aThreadCountThatWrappedAroundIsCapped() { QVERIFY(Schedule(~0U).report().starts_with("Schedule")); }

    void parametersPickTheEntities()
    {
        World world;
        const Entity awake = world.create(Place{}, Speed{2});
        const Entity asleep = world.create(Place{}, Speed{2}, Asleep{});
        const Entity still = world.create(Place{});
        Schedule schedule(1);
        schedule.add("Advance", advance);
        schedule.add("Snore", [](With<Asleep>, Place& place) { place.x -= 10; });
        schedule.add("Mark", [](Place& place, const Speed* speed) { place.x += speed ? 100 : 200; });
        schedule.tick(world);
        QCOMPARE(world.get<Place>(awake).x, 102);
        QCOMPARE(world.get<Place>(asleep).x, 90);
        QCOMPARE(world.get<Place>(still).x, 200);
    }

    void aSystemWithoutEntitiesRunsOnce()
    {
        World world;
        const Entity board = world.create(Score{});
        world.create(Place{3});
        world.create(Place{4}, Asleep{});
        world.create(Place{5});
        Schedule schedule(1);
        schedule.add("Nothing", [] {});
        schedule.add("Sum", [round = 0](Singleton<Score> score, Lookup<const Place> lookup) mutable {
            ++round;
            lookup.without<Asleep>().each([&](const Place& place) { score->total += round * place.x; });
        });
        schedule.tick(world);
        schedule.tick(world);
        QCOMPARE(world.get<Score>(board).total, 24);
    }

    void followsEdges()
    {
        World world;
        const Entity hare = world.create(Place{});
        const Entity fox = world.create(Place{});
        const Entity hound = world.create(Place{});
        world.add<Chases>(fox, hare);
        world.add<Chases>(hound, fox);
        Schedule schedule(1);
        schedule.add("Scare", [](Edge<Chases> chase, Lookup<Place> lookup) {
            lookup.get<Place>(chase.target).x += ++chase->effort;
        });
        schedule.add("Pounce", [](Place& place) { place.x += 10; }).with<Chases>(hare);
        schedule
            .add("Count",
                 [](Entity self, Place& place, Lookup<const Chases> lookup) {
                     place.x += 100 * static_cast<int>(lookup.sources<Chases>(self).size());
                 })
            .without<Chases>(hare);
        schedule.tick(world);
        QCOMPARE(world.get<Place>(hare).x, 102);
        QCOMPARE(world.get<Place>(fox).x, 12);
        QCOMPARE(world.get<Place>(hound).x, 0);
        QCOMPARE(world.get<Chases>(fox, hare).effort, 2);
    }

    void commandsWaitForTheEndOfTheTick()
    {
        World world;
        Schedule schedule(1);
        schedule.add("Make", [](Commands& commands) { commands.create(Place{}); });
        schedule.add("Age", [](Place& place) { ++place.x; }).after("Make");
        schedule.tick(world);
        schedule.tick(world);
        std::vector<int> ages;
        world.each([&](Place place) { ages.push_back(place.x); });
        QVERIFY(ages == (std::vector{1, 0}));
    }

    void threadsChangeNoResult()
    {
        std::set<std::uint64_t> hashes;
        for (const unsigned threads : {1, 2, 7}) {
            World world = crowd();
            Schedule schedule(threads);
            addBustle(schedule);
            for (int tick = 0; tick < 8; ++tick)
                schedule.tick(world);
            QVERIFY(world.with<ChildOf>().count() > 0);
            QVERIFY(world.validate().empty());
            hashes.insert(world.hash());
        }
        QCOMPARE(hashes.size(), 1);
    }

    void aHeavySystemIsSpreadOverThreads()
    {
        World world = crowd();
        std::mutex mutex;
        std::set<std::thread::id> threads;
        Schedule schedule(2);
        schedule.add("Dawdle", [&](const Place& place) {
            if (place.x % 1000 == 0)
                std::this_thread::sleep_for(std::chrono::milliseconds(1));
            const std::scoped_lock lock(mutex);
            threads.insert(std::this_thread::get_id());
        });
        for (int tick = 0; tick < 500 && threads.size() < 2; ++tick)
            schedule.tick(world);
        QCOMPARE(threads.size(), 2);
    }

    void theFirstExceptionReachesTheCaller()
    {
        for (const unsigned threads : {1, 4}) {
            World world = crowd();
            bool fails = false;
            Schedule schedule(threads);
            schedule.add("Make", [](Commands& commands) { commands.create(Asleep{}); });
            schedule.add("Trip", [&](const Place& place) {
                if (fails && place.x % 3000 == 2999)
                    throw std::logic_error(std::to_string(place.x));
            });
            for (int tick = 0; tick < 3; ++tick)
                schedule.tick(world);
            fails = true;
            QCOMPARE(messageThrown<std::logic_error>([&] { schedule.tick(world); }), "2999");
            QCOMPARE(world.with<Asleep>().count(), 3);
            QVERIFY(world.validate().empty());
            QCOMPARE(world.compact(), 0); // It would throw if the tick still held the world.
            fails = false;
            schedule.tick(world);
            QCOMPARE(world.with<Asleep>().count(), 4);
        }
    }

    void aRefusedEdgeHoldsUpNoOtherChange()
    {
        World world;
        world.create(Place{});
        Schedule schedule(1);
        schedule.add("Knot", [](Entity self, Commands& commands) { commands.add<ChildOf>(self, self); });
        schedule.add("Make", [](Commands& commands) { commands.create(Asleep{}); });
        QVERIFY_THROWS_EXCEPTION(Error, schedule.tick(world));
        QCOMPARE(world.with<Asleep>().count(), 1);
    }

    void aSingletonIsOnOneEntity()
    {
        World world;
        Schedule schedule(1);
        schedule.add("Read", [](Singleton<const Score>) {});
        const auto refusal = [&] { return messageThrown<Error>([&] { schedule.tick(world); }); };
        QVERIFY(refusal().endsWith("'Read' takes the singleton Score, which one entity must have, and 0 do"));
        world.create(Score{});
        schedule.tick(world);
        world.create(Score{}, Asleep{});
        QVERIFY(refusal().endsWith("and 2 do"));
    }

    void aSystemCannotUseItsSchedule()
    {
        World world;
        Schedule schedule(1);
        schedule.add("Again", [&] { schedule.tick(world); });
        QCOMPARE(messageThrown<Error>([&] { schedule.tick(world); }),
                 "a schedule cannot be used while it runs a tick");
    }
};

TIDEPOOL_TEST(SystemTickingTest)

} // namespace tidepool::ecs

#include "ticking_test.moc"
