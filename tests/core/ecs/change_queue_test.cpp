#include "core/ecs/change_queue.h"
#include "tests/core/ecs/sample_world.h"
#include "tests/support/test.h"

namespace tidepool {

class ChangeQueueTest : public QObject {
    Q_OBJECT

private slots:
    void changesKeepTheirOrderAndStamps()
    {
        ChangeQueue queue;
        queue.push(change::Snap{Entity::of(0, 1)});
        queue.setStamp({.depth = 2, .origin = 7});
        queue.push(change::Destroy{Entity::of(1, 1)});

        QVERIFY(std::holds_alternative<change::Snap>(queue.pop().value().action));
        const Change second = queue.pop().value();
        QCOMPARE(std::get<change::Destroy>(second.action).entity, Entity::of(1, 1));
        QCOMPARE(second.stamp.depth, 2);
        QCOMPARE(second.stamp.origin, 7);
        QVERIFY(!queue.pop());
    }

    void aValueIsCopiedAndOutlastsLaterPushes()
    {
        SampleWorld sample;
        const Type& type = sample.world.typeOf(sample.body);
        Labelled value{1, Text("first")};
        ChangeQueue queue;
        queue.push(change::Send{.value = {&type, bytesOf(value)}});
        const ValueView sent = std::get<change::Send>(queue.pop().value().action).value;

        value = {2, Text("later")};
        for (int count = 0; count < 1000; ++count)
            queue.push(change::Add{{}, sample.body, {&type, bytesOf(value)}});
        QCOMPARE(shown(Value(sent)), R"(Body { number = 1, label = "first" })");

        QCOMPARE(ownersOf(value.label), 1001);
        while (queue.pop()) {
        }
        QCOMPARE(ownersOf(value.label), 1);
    }

    void aQueuedSpawnCarriesItsComponents()
    {
        SampleWorld sample;
        const Labelled body{1, Text("a")};
        const Labelled stunned{2, Text("b")};
        const void* values[] = {nullptr, &stunned, &body};
        ChangeQueue queue;
        queue.pushSpawn(sample.world.reserve(), {},
                        sample.world.bundle({{sample.rock, sample.stunned, sample.body}}), values);
        const auto spawn = std::get<change::Spawn>(queue.pop().value().action);
        sample.world.spawn(spawn.entity, *spawn.bundle, spawn.packedValues, spawn.scene);
        queue.clear();

        QCOMPARE(shown(sample.world.get(spawn.entity, sample.stunned)),
                 R"(Stunned { number = 2, label = "b" })");
        QVERIFY(sample.world.has(spawn.entity, sample.rock));
        QCOMPARE(ownersOf(body.label), 2);
    }

    void flaggedRowsAreOneBatchInTheOrderOfRowsThenKinds()
    {
        SampleWorld sample;
        std::vector<Entity> entities;
        for (int number = 0; number < 192; ++number)
            entities.push_back(sample.spawnBody(number));
        const Chunk& chunk = *sample.world.locate(entities[0]).chunk;
        std::vector<change::Batch::Flags> flags(entities.size());
        flags[63] = 2;
        flags[64] = 3;
        flags[130] = 1;
        const std::vector<change::Batch::Kind> kinds{change::Remove{{}, ComponentId{4}}, change::Destroy{}};
        ChangeQueue queue;
        queue.setStamp({.author = 9});
        QVERIFY(queue.pushFlagged(kinds, chunk, flags.data(), 60, 131));

        const std::vector<Change> changes = queue.spelledOut();
        QCOMPARE(changes.size(), 4U);
        QCOMPARE(std::get<change::Destroy>(changes[0].action).entity, entities[63]);
        QCOMPARE(std::get<change::Remove>(changes[1].action).entity, entities[64]);
        QCOMPARE(std::get<change::Destroy>(changes[2].action).entity, entities[64]);
        QCOMPARE(std::get<change::Remove>(changes[3].action).entity, entities[130]);
        QCOMPARE(changes[3].stamp.author, 9U);
        QVERIFY(std::holds_alternative<change::Batch>(queue.pop().value().action));
        QVERIFY(queue.isEmpty());
    }

    void aBatchThatDestroysNothingIsListedOnlyOnDemand()
    {
        SampleWorld sample;
        const Entity first = sample.spawnBody(0);
        const Entity second = sample.spawnBody(1);
        const Chunk& chunk = *sample.world.locate(first).chunk;
        std::array<change::Batch::Flags, rowsPerMaskWord> flags{};
        const std::vector<change::Batch::Kind> kinds{change::Remove{{}, sample.stunned}};
        ChangeQueue queue;
        QVERIFY(!queue.pushFlagged(kinds, chunk, flags.data(), 0, 2));
        flags[1] = 1;
        QVERIFY(queue.pushFlagged(kinds, chunk, flags.data(), 0, 2));
        const auto listed = [&] { return std::get<change::Batch>(queue.front().action).entities; };
        QVERIFY(listed().empty());

        queue.listFlagged();
        sample.world.destroy(first);
        QCOMPARE(listed().size(), 1U);
        QCOMPARE(listed().front(), second);
    }

    void likeSpawnsWaitAsOneRunAndComeOutSingly()
    {
        SampleWorld sample;
        const Bundle& bundle = sample.world.bundle({{sample.body}});
        Labelled body{0, Text("a")};
        const void* values[] = {&body};
        ChangeQueue queue;
        for (; body.number < 5; ++body.number) {
            queue.setStamp({.origin = body.number < 3 ? 1U : 2U});
            queue.pushSpawn(temporaryEntity(body.number), {}, bundle, values);
        }
        queue.patchTemporaries([](Entity temporary) { return Entity::of(temporary.slot() + 10, 1); });
        QCOMPARE(queue.frontSpawns().size(), 3U);
        QCOMPARE(queue.spelledOut().size(), 5U);

        queue.skipSpawns(1);
        for (int number = 1; number < 5; ++number) {
            const Change next = queue.pop().value();
            const auto& spawn = std::get<change::Spawn>(next.action);
            QCOMPARE(spawn.entity, Entity::of(number + 10, 1));
            QCOMPARE((ValueView{nullptr, spawn.packedValues}.as<std::int32_t>()), number);
            QCOMPARE(next.stamp.origin, number < 3 ? 1U : 2U);
        }
        QCOMPARE(ownersOf(body.label), 6);
        QVERIFY(!queue.pop());
        QCOMPARE(ownersOf(body.label), 1);
    }

    void temporaryHandlesArePatchedEverywhere()
    {
        TypeTable types;
        const Value crew = listOf(types.listOf(entityType), {Entity::of(1, 1), temporaryEntity(1)});
        ChangeQueue queue;
        queue.push(change::SetParent{temporaryEntity(0), temporaryEntity(1)});
        queue.push(change::Send{.hasTarget = true, .target = temporaryEntity(0), .value = crew.view()});
        queue.patchTemporaries([](Entity temporary) { return Entity::of(temporary.slot() + 10, 1); });

        const auto link = std::get<change::SetParent>(queue.pop().value().action);
        QCOMPARE(link.child, Entity::of(10, 1));
        QCOMPARE(link.parent, Entity::of(11, 1));
        const auto send = std::get<change::Send>(queue.pop().value().action);
        QCOMPARE(send.target, Entity::of(10, 1));
        QCOMPARE(shown(Value(send.value)), "[Entity(1:1), Entity(11:1)]");
    }
};

TIDEPOOL_TEST(ChangeQueueTest)

} // namespace tidepool

#include "change_queue_test.moc"
