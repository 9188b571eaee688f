#include "core/ecs/query.h"
#include "core/ecs/validator.h"
#include "core/ecs/values/handles.h"
#include "core/ecs/world_hash.h"
#include "tests/core/ecs/sample_world.h"
#include "tests/support/test.h"

#include <cmath>
#include <thread>

namespace tidepool {

class WorldTest : public QObject {
    Q_OBJECT

private slots:
    void theLastFreedSlotIsReusedFirst()
    {
        World world;
        const Entity first = world.spawn();
        const Entity second = world.spawn();
        QCOMPARE(first, Entity::of(0, 1));
        world.destroy(first);
        world.destroy(second);
        QCOMPARE(world.spawn(), Entity::of(1, 3));
        QCOMPARE(world.spawn(), Entity::of(0, 3));
        QVERIFY(!world.isAlive(first));
    }

    void onlyRealHandlesAreAlive()
    {
        World world;
        world.destroy(world.spawn());
        QVERIFY(!world.isAlive(temporaryEntity(0))); // The dead slot has this very generation.
        const Entity reserved = world.reserve();
        QVERIFY(!world.isAlive(reserved));
        QVERIFY(!world.isAlive({}));
        world.cancel(reserved);
        QCOMPARE(world.spawn(), Entity::of(0, 5));
    }

    void reservingDisturbsNoReader()
    {
        SampleWorld sample;
        const Entity entity = sample.spawnBody(1);
        const std::jthread spawner([&] {
            for (int count = 0; count < 20'000; ++count)
                sample.world.reserve();
        });
        for (int count = 0; count < 20'000; ++count)
            QVERIFY(sample.world.has(entity, sample.body));
    }

    void archetypesGoByComponentsNotByAge()
    {
        SampleWorld sample;
        const Entity rock = sample.world.spawn({{{sample.rock}}});
        const Entity both = sample.world.spawn({{{sample.rock}, {sample.body, bytesOf(Labelled{})}}});
        const Entity body = sample.spawnBody(1);
        QCOMPARE(Query(sample.world, {}).entities(), (std::vector{body, both, rock}));
    }

    void aSparseComponentMovesNoEntity()
    {
        SampleWorld sample;
        const Entity entity = sample.spawnBody(1);
        sample.spawnBody(2);
        const Location before = sample.world.locate(entity);
        sample.world.add(entity, sample.stunned, bytesOf(Labelled{3}));
        QCOMPARE(sample.world.locate(entity), before);
        sample.world.remove(entity, sample.stunned);
        QCOMPARE(sample.world.locate(entity), before);
        QVERIFY(before.chunk->capacity() <= 16);
    }

    void rowsCrossTheEdgesOfChunks()
    {
        SampleWorld sample;
        World& world = sample.world;
        world.keepPrevious(sample.body, 0);
        const Bundle& bundle = world.bundle({{sample.body}});
        std::vector<Entity> entities;
        for (std::int32_t number = 0; number < std::int32_t{2 * rowsPerChunk + 5}; ++number) {
            world.spawn(entities.emplace_back(world.reserve()), bundle, bytesOf(Labelled{number}));
            if (number % 3 == 0)
                world.add(entities.back(), sample.marked, nullptr);
        }
        Query marked(world, {.with = {sample.body, sample.marked}});
        QCOMPARE(marked.chunks().size(), 3);

        const std::size_t kept = rowsPerChunk - 1;
        for (const Entity entity : std::span(entities).first(entities.size() - kept))
            world.destroy(entity);
        QVERIFY(validate(world).empty());
        marked.refresh();
        QCOMPARE(marked.chunks().size(), 1);
        QCOMPARE(marked.count(), kept / 3);
        for (const Entity entity : marked.entities()) {
            QCOMPARE(world.get(entity, sample.body).view().as<std::uint32_t>(), entity.slot());
            QCOMPARE(sample.previousNumber(entity, sample.body), entity.slot());
        }

        for (std::uint32_t count = 0; count < rowsPerChunk + 2; ++count)
            world.spawn(world.reserve(), bundle, bytesOf(Labelled{}));
        QVERIFY(validate(world).empty());
    }

    void aWorldLetsGoOfItsText()
    {
        const Labelled value{1, Text("kept")};
        {
            SampleWorld sample;
            sample.world.keepPrevious(sample.body, 1);
            const Entity entity =
                sample.world.spawn({{{sample.body, bytesOf(value)}, {sample.stunned, bytesOf(value)}}});
            sample.world.add(entity, sample.health, bytesOf(value));
            QCOMPARE(ownersOf(value.label), 5);
        }
        QCOMPARE(ownersOf(value.label), 1);
    }

    void localFieldsAreNoPartOfTheState()
    {
        TypeTable types;
        World world;
        const ComponentId tank = world.registerComponent(declareStruct(
            types, "Tank",
            {{"fuel", &intType}, {.name = "glow", .type = &intType, .attributes = {.local = true}}}));
        const Entity entity = world.spawn({{{tank, bytesOf(std::array{1, 2})}}});
        const std::uint64_t before = hashWorld(world);
        QVERIFY(world.setLeaf(entity, tank, 1, bytesOf(9)));
        QCOMPARE(hashWorld(world), before);

        QVERIFY(world.set(entity, tank, bytesOf(std::array{3, 4})));
        QCOMPARE((world.get(entity, tank).view().as<std::array<int, 2>>()), (std::array{3, 9}));
        QVERIFY(hashWorld(world) != before);
    }

    void aLongChainIsBuiltAndDestroyedWithoutRecursion()
    {
        World world;
        const Bundle& bundle = world.bundle({});
        const Entity root = world.spawn();
        Entity last = root;
        for (int depth = 0; depth < 200'000; ++depth) {
            const Entity child = world.reserve();
            world.spawn(child, bundle, nullptr);
            world.setParent(child, std::exchange(last, child));
        }
        QCOMPARE(world.setParent(root, last), Linking::WouldFormCycle);
        QCOMPARE(world.descendantsOf(root).front(), last);
        world.destroy(root);
        QCOMPARE(world.entityCount(), 0);
    }

    void reparentingMovesATreeIntoAnotherScene()
    {
        SampleWorld sample;
        World& world = sample.world;
        const Entity town = sample.loadScene();
        const Entity cave = sample.loadScene();
        const Entity cart = sample.spawnBody(1, town);
        const Entity wheel = sample.spawnBody(2, town);
        world.setParent(wheel, cart);

        QCOMPARE(world.setParent(town, cave), Linking::SourceIsScene);
        QCOMPARE(world.setParent(cart, cave), Linking::Done);
        QVERIFY(world.ownedBy(town).empty());
        QCOMPARE(world.setParent(cart, {}), Linking::Done);
        QCOMPARE(world.ownedBy(cave), (std::vector{cart, wheel}));
    }

    void whatChangedSuddenlyEndsTheTickUnblended()
    {
        SampleWorld sample;
        World& world = sample.world;
        const Entity moving = sample.spawnBody(1);
        const Entity snapped = sample.spawnBody(1);
        world.keepPrevious(sample.body, 0);
        world.keepPrevious(sample.health, 0);

        world.beginTick();
        world.snap(snapped);
        const Entity fresh = sample.spawnBody(1);
        world.add(moving, sample.health, bytesOf(Labelled{1}));
        for (const Entity entity : {moving, snapped, fresh})
            world.setLeaf(entity, sample.body, 0, bytesOf(2));
        world.setLeaf(moving, sample.health, 0, bytesOf(2));
        world.endTick();

        QCOMPARE(sample.previousNumber(moving, sample.body), 1);
        QCOMPARE(sample.previousNumber(moving, sample.health), 2);
        QCOMPARE(sample.previousNumber(snapped, sample.body), 2);
        QCOMPARE(sample.previousNumber(fresh, sample.body), 2);
        const Chunk& chunk = *world.locate(fresh).chunk;
        QCOMPARE(chunk.previousColumn(sample.body, 1), chunk.column(sample.body, 1));
    }

    void singletonsKeepPreviousValuesUntilSnapped()
    {
        TypeTable types;
        Type& type = declareStruct(types, "Score", {{"points", &intType}});
        type.fields[0].writtenDefault = Value::of(intType, 5);
        World world;
        Singletons& singletons = world.singletons();
        const SingletonId score = singletons.add(type);
        singletons.keepPrevious(score);

        for (const int points : {6, 7}) {
            world.beginTick();
            assignValue(intType, singletons.bytes(score), bytesOf(points));
            QCOMPARE(singletons.previous(score).as<int>(), points - 1);
            singletons.snap(score);
            QCOMPARE(singletons.previous(score).as<int>(), points);
        }
    }

    void aNarrowedQueryMasksRowsUntilRefreshed()
    {
        SampleWorld sample;
        sample.spawnBody(0);
        const Entity second = sample.spawnBody(1);
        Query query(sample.world, {.with = {sample.body}});
        QVERIFY(!query.chunks().front().mask);
        query.narrow([](const Chunk&, std::uint32_t row) { return row == 1; });
        QCOMPARE(*query.chunks().front().mask, 0b10);
        QCOMPARE(query.entities(), std::vector{second});
        query.refresh();
        QCOMPARE(query.count(), 2);
    }

    void theHashIgnoresHowStorageGrew()
    {
        SampleWorld plain;
        plain.spawnBody(1);
        SampleWorld worn;
        worn.world.keepPrevious(worn.body, 0);
        const Entity entity = worn.spawnBody(1);
        for (const ComponentId component : {worn.stunned, worn.health}) {
            worn.world.add(entity, component, bytesOf(Labelled{2}));
            worn.world.remove(entity, component);
        }
        QCOMPARE(hashWorld(worn.world), hashWorld(plain.world));
    }

    void theHashTakesAllNaNsForOneInEveryChunk()
    {
        const auto hashWithLast = [](float last) {
            TypeTable types;
            World world;
            const ComponentId heat = world.registerComponent(
                declareStruct(types, "Heat", {{"degrees", &builtin::type(TypeKind::Float)}}));
            for (std::uint32_t row = 0; row <= rowsPerChunk; ++row)
                world.spawn({{{heat, bytesOf(row < rowsPerChunk ? 1.0F : last)}}});
            return hashWorld(world);
        };
        QCOMPARE(hashWithLast(std::nanf("1")), hashWithLast(-std::nanf("2")));
        QVERIFY(hashWithLast(0.0F) != hashWithLast(-0.0F));
    }

    void theHashCoversEveryOrder()
    {
        using Step = void (*)(SampleWorld&, Entity);
        const auto hashAfter = [](Step step, std::uint32_t firstSlot) {
            SampleWorld sample;
            for (int count = 0; count < 3; ++count)
                sample.spawnBody(0);
            step(sample, Entity::of(firstSlot, 1));
            step(sample, Entity::of(3 - firstSlot, 1));
            return hashWorld(sample.world);
        };
        const std::array<Step, 3> steps{
            [](SampleWorld& sample, Entity entity) { sample.world.destroy(entity); },
            [](SampleWorld& sample, Entity entity) { sample.world.add(entity, sample.rock, nullptr); },
            [](SampleWorld& sample, Entity entity) { sample.world.setParent(entity, Entity::of(0, 1)); },
        };
        for (const Step step : steps) {
            QCOMPARE(hashAfter(step, 1), hashAfter(step, 1));
            QVERIFY(hashAfter(step, 1) != hashAfter(step, 2));
        }
    }

    void theValidatorNoticesDamage()
    {
        SampleWorld sample;
        const Entity entity = sample.spawnBody(1);
        sample.world.add(sample.spawnBody(2), sample.stunned, bytesOf(Labelled{}));
        *sample.world.locate(entity).chunk->column(sample.stunned, 0) = std::byte{1};
        QCOMPARE(validate(sample.world),
                 std::vector<std::string>{"entity 0:1 has a value for a component that it lacks"});
    }
};

TIDEPOOL_TEST(WorldTest)

} // namespace tidepool

#include "world_test.moc"
