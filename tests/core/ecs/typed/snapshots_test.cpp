#include "tests/core/ecs/typed/sample_types.h"
#include "tests/support/test.h"

namespace tidepool::ecs::samples {

class SnapshotsTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { QVERIFY(Counted::live.empty()); }

    void aSnapshotOutlivesItsWorldAndRestoresAgain()
    {
        Snapshot snapshot;
        Entity ann, bob, next;
        std::uint64_t hash = 0;
        {
            World world;
            ann = world.create(Wide(1), Name{"Ann"}, Frozen{});
            world.destroy(world.create());
            bob = world.create(Position{1, 2});
            world.destroy(world.create());
            world.add<SparseTie>(ann, bob, 2);
            world.add<SparseTie>(ann, ann, 3);
            world.add<ChildOf>(bob, ann);
            snapshot = world.snapshot<Wide, Name, SparseTie>();
            hash = world.hash();
            next = world.create();
        }
        World world;
        for (int round = 0; round < 2; ++round) {
            world.create(Health{});
            world.restore(snapshot);
            QCOMPARE(world.hash(), hash);
            QCOMPARE(world.get<Name>(ann).text, "Ann");
            QCOMPARE(world.get<Wide>(ann).number(), 1);
            QCOMPARE(world.get<SparseTie>(ann, ann).number(), 3);
            QCOMPARE(world.first<ChildOf>(bob).target, ann);
            QCOMPARE(world.create(), next);
            QVERIFY(world.validate().empty());
        }
    }

    void transientEdgesAreKeptOnRequest()
    {
        World world;
        const Entity entity = world.create(Health{5});
        world.add<TransientTie>(entity, entity, 1);
        const Snapshot whole = world.snapshot<TransientTie>(TransientEdges::Keep);
        world.restore(world.snapshot());
        QVERIFY(!world.has<TransientTie>(entity) && world.get<Health>(entity).points == 5);
        world.restore(whole);
        QCOMPARE(world.get<TransientTie>(entity, entity).number(), 1);
    }

    void aTypeThatWasNotNamedIsReported()
    {
        World world;
        const Entity entity = world.create(Name{"Ann"});
        world.snapshot<Name>();
        QVERIFY(fails(
            Problem::NotCopyable, [&] { world.snapshot(); },
            "cannot copy samples::Name: call snapshot<samples::Name>(), which needs a copy constructor"));
        world.remove<Name>(entity);
        QVERIFY(!errorOf([&] { world.snapshot(); }));
    }

    void aCopyThatThrowsChangesNothing()
    {
        World world;
        for (int number = 0; number < 3; ++number) {
            const Entity entity = world.create(Counted(number));
            world.add<DenseTie>(entity, entity, number);
        }
        const Snapshot snapshot = world.snapshot<Counted, DenseTie>();
        world.create();
        const std::uint64_t hash = world.hash();
        for (int copies = 0; copies < 6; ++copies) {
            Counted::copiesLeft = copies;
            QVERIFY_THROWS_EXCEPTION(std::range_error, (world.snapshot<Counted, DenseTie>()));
            Counted::copiesLeft = copies;
            QVERIFY_THROWS_EXCEPTION(std::range_error, world.restore(snapshot));
            QCOMPARE(world.hash(), hash);
            QCOMPARE(Counted::live.size(), 12U);
        }
    }

    void theHashCoversValuesTargetsAndPayloads()
    {
        World world;
        const Entity ann = world.create(Position{}, Name{}, std::string());
        const Entity bob = world.create();
        std::set<std::uint64_t> hashes{world.hash()};
        const auto isNew = [&] { return hashes.insert(world.hash()).second; };
        QVERIFY(!isNew());
        world.get<Position>(ann).y = 1;
        QVERIFY(isNew());
        world.get<Name>(ann).text = "Ann";
        QVERIFY(isNew());
        world.get<std::string>(ann) = "Ann";
        QVERIFY(isNew());
        for (const Entity target : {ann, bob}) {
            for (const int number : {1, 2}) {
                world.add<Follows>(ann, target, float(number));
                QVERIFY(isNew());
                world.add<SparseTie>(ann, target, number);
                QVERIFY(isNew());
            }
        }
    }

    void bytesThatAreNoValueAreNeverHashed()
    {
        struct Padded {
            bool flag;
            int number;
        };
        struct Pointing {
            const int* number;
        };
        World world;
        const Entity entity = world.create(Padded{});
        QVERIFY(fails(Problem::NotHashable, [&] { world.hash(); }));
        world.remove<Padded>(entity);
        QVERIFY(!errorOf([&] { world.hash(); }));
        world.add<Pointing>(entity);
        QVERIFY(fails(Problem::NotHashable, [&] { world.hash(); }));
    }
};

TIDEPOOL_TEST(SnapshotsTest)

} // namespace tidepool::ecs::samples

#include "snapshots_test.moc"
