#include "core/ecs/bulk_changes.h"
#include "core/ecs/change_queue.h"
#include "core/ecs/query.h"
#include "core/ecs/validator.h"
#include "core/ecs/world_hash.h"
#include "tests/core/ecs/sample_world.h"
#include "tests/support/test.h"

namespace tidepool {
namespace {

/// Two worlds that are given the same changes: one in bulk, the other entity by entity.
struct TwinWorlds {
    struct Twin : SampleWorld {
        ComponentId speed = world.registerComponent(declareStruct(types, "Speed", {{"value", &intType}}));
        Entity scene = loadScene();
    };

    Twin bulk;
    Twin single;
    Text label{"shared"};
    std::vector<Entity> entities;

    void spawn(int count)
    {
        const std::vector components{bulk.body, bulk.stunned, bulk.speed};
        const Bundle& bundle = bulk.world.bundle(components);
        ChangeQueue queue;
        for (int number = 0; number < count; ++number) {
            const Labelled value{number, label};
            const void* values[] = {&value, &value, &number};
            queue.pushSpawn(entities.emplace_back(bulk.world.reserve()), bulk.scene, bundle, values);
        }
        while (!queue.isEmpty()) {
            const change::SpawnRun run = queue.frontSpawns();
            BulkChanges(bulk.world).spawn(run);
            for (std::size_t index = 0; index < run.size(); ++index)
                single.world.spawn(single.world.reserve(), single.world.bundle(components),
                                   run.packedValues[index], single.scene);
            queue.skipSpawns(run.size());
        }
    }

    /// Flags every second row for the first kind, and every third for the second.
    change::Batch record(ChangeQueue& queue, const std::vector<change::Batch::Kind>& kinds)
    {
        const Chunk& chunk = *bulk.world.locate(entities[0]).chunk;
        std::vector<change::Batch::Flags> flags(rowsPerChunk);
        for (std::uint32_t row = 70; row < chunk.rowCount(); ++row)
            flags[row] = (row % 2 == 0 ? 1 : 0) | (row % 3 == 0 ? 2 : 0);
        queue.pushFlagged(kinds, chunk, flags.data(), 70, chunk.rowCount());
        return std::get<change::Batch>(queue.pop().value().action);
    }

    bool agree() const
    {
        return validate(bulk.world).empty() && hashWorld(bulk.world) == hashWorld(single.world);
    }
};

} // namespace

class BulkChangesTest : public QObject {
    Q_OBJECT

private slots:
    void spawnsAndDestroysEndAsSingleOnesDo()
    {
        TwinWorlds twins;
        twins.spawn(rowsPerChunk + 300);
        QVERIFY(twins.agree());

        // Forwards, so that rows that have filled gaps go too, and then backwards, so that last rows do.
        std::vector<Entity> doomed;
        for (std::size_t index = 0; index < twins.entities.size(); index += 3)
            doomed.push_back(twins.entities[index]);
        doomed.insert(doomed.end(), twins.entities.rbegin(), twins.entities.rend() - 500);
        QCOMPARE(BulkChanges(twins.bulk.world).destroyWhileUnrelated(doomed), doomed.size());
        for (const Entity entity : doomed)
            twins.single.world.destroy(entity);
        QVERIFY(twins.agree());

        twins.spawn(40);
        QVERIFY(twins.agree());
        QCOMPARE(ownersOf(twins.label), 1 + 4 * (int(twins.bulk.world.entityCount()) - 1));
    }

    void destroyingStopsAtAnEntityThatOthersDependOn()
    {
        TwinWorlds twins;
        twins.spawn(4);
        World& world = twins.bulk.world;
        world.setParent(twins.entities[3], twins.entities[1]);
        QCOMPARE(BulkChanges(world).destroyWhileUnrelated(twins.entities), 1U);
        QCOMPARE(BulkChanges(world).destroyWhileUnrelated({{twins.entities[2], twins.entities[3]}}), 1U);
        QCOMPARE(BulkChanges(world).destroyWhileUnrelated({{twins.bulk.scene}}), 0U);
        QCOMPARE(world.entityCount(), 3U);
        QVERIFY(validate(world).empty());
    }

    void masksChangeTheRowsThatWereFlagged()
    {
        TwinWorlds twins;
        twins.spawn(300);
        const ComponentId marked = twins.bulk.marked;
        const ComponentId stunned = twins.bulk.stunned;
        twins.bulk.world.add(twins.entities[0], marked, nullptr);
        twins.single.world.add(twins.entities[0], marked, nullptr);

        ChangeQueue queue;
        QVERIFY(
            BulkChanges(twins.bulk.world)
                .applyInPlace(twins.record(queue, {change::Add{{}, marked}, change::Remove{{}, stunned}})));
        for (std::size_t row = 70; row < twins.entities.size(); ++row) {
            if (row % 2 == 0)
                twins.single.world.add(twins.entities[row], marked, nullptr);
            if (row % 3 == 0)
                twins.single.world.remove(twins.entities[row], stunned);
        }
        QVERIFY(twins.agree());
    }

    void masksAreRefusedWhereRowsMove()
    {
        TwinWorlds twins;
        twins.spawn(300);
        BulkChanges bulk(twins.bulk.world);
        const change::Remove sparse{{}, twins.bulk.stunned};
        ChangeQueue queue;
        QVERIFY(!bulk.applyInPlace(twins.record(queue, {sparse, change::Remove{{}, twins.bulk.speed}})));
        QVERIFY(!bulk.applyInPlace(twins.record(queue, {sparse, change::Destroy{}})));

        const change::Batch stale = twins.record(queue, {sparse, sparse});
        twins.bulk.world.destroy(twins.entities[100]);
        twins.single.world.destroy(twins.entities[100]);
        QVERIFY(!bulk.applyInPlace(stale));
        QVERIFY(twins.agree());
    }

    void aRowKeepsItsSceneAmongThoseOfAnother()
    {
        TwinWorlds twins;
        twins.spawn(3);
        World& world = twins.bulk.world;
        const Chunk& chunk = *world.locate(twins.entities[0]).chunk;
        QVERIFY(chunk.hasCommonScene());

        world.setScene(twins.entities[2], {});
        world.destroy(twins.entities[1]);
        QCOMPARE(world.sceneOf(twins.entities[2]), Entity{});
        world.destroy(twins.entities[2]);
        QCOMPARE(world.sceneOf(twins.entities[0]), twins.bulk.scene);
        QVERIFY(validate(world).empty());

        world.destroy(twins.entities[0]);
        twins.spawn(2);
        QVERIFY(chunk.hasCommonScene());
    }

    void aQueryKeepsItsLayoutUntilColumnsMove()
    {
        SampleWorld sample;
        const Entity first = sample.spawnBody(0);
        Query query(sample.world, {.with = {sample.body}});
        const auto changesLayout = [&](const auto& change) {
            const std::uint64_t before = query.layoutVersion();
            change();
            query.refresh();
            return query.layoutVersion() != before;
        };
        QVERIFY(changesLayout([&] { sample.world.destroy(first); }));
        QVERIFY(changesLayout([&] { sample.spawnBody(0); }));
        for (int number = 1; number < 16; ++number)
            QVERIFY(!changesLayout([&] { sample.spawnBody(number); }));
        QCOMPARE(query.count(), 16U);
        QVERIFY(changesLayout([&] { sample.spawnBody(16); }));
        QVERIFY(changesLayout([&] { sample.world.keepPrevious(sample.body, 0); }));
    }
};

TIDEPOOL_TEST(BulkChangesTest)

} // namespace tidepool

#include "bulk_changes_test.moc"
