#include "core/ecs/typed/typed_store.h"
#include "tests/core/ecs/typed/sample_types.h"
#include "tests/support/test.h"

#include <deque>

namespace tidepool::ecs::samples {
namespace {

struct Secret {
    std::string word;
};

template <int>
struct Numbered {
    int number;
};

/// Runs a function when its last owner goes.
struct OnExit {
    std::shared_ptr<void> guard;

    explicit OnExit(const std::function<void()>& action) : guard(nullptr, [action](void*) { action(); }) {}
};

} // namespace

class ComponentsTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { QVERIFY(Counted::live.empty()); }

    void slotsAreReusedWithNewGenerations()
    {
        World world(2);
        const Entities first{world.create(), world.create(), world.create()};
        QVERIFY(world.destroy(first[1]));
        const Entity next = world.create();
        QCOMPARE(next.slot(), first[1].slot());
        QVERIFY(next.generation() > first[1].generation());
        QVERIFY(world.isAlive(next) && !world.isAlive(first[1]));
        QCOMPARE(world.entityCount(), 3U);
    }

    void addGivesTheComponentAndReplaces()
    {
        World world;
        const Entity entity = world.create();
        QCOMPARE(world.add<Health>(entity).points, 100);
        world.add<Position>(entity, {1, 2}).y = 5;
        QCOMPARE(std::as_const(world).get<Position>(entity).y, 5);
        world.add(entity, Health{3});
        QCOMPARE(world.tryGet<Health>(entity)->points, 3);
        QVERIFY((world.has<Health, Position>(entity) && !world.has<Health, Name>(entity)));
        QVERIFY(world.remove<Health>(entity) && !world.remove<Health>(entity));
        QCOMPARE(world.get<Position>(entity).x, 1);
    }

    void whatIsMissingIsReported()
    {
        World world;
        const Entity entity = world.create(Health{});
        QVERIFY(!world.tryGet<Position>(entity));
        QVERIFY(fails(
            Problem::MissingComponent, [&] { world.get<Position>(entity); },
            "entity 0:1 has no samples::Position"));
    }

    void aStaleHandleHasNothing()
    {
        World world;
        const Entity stale = world.create(Health{});
        world.destroy(stale);
        const Entity heir = world.create(Health{});
        for (const Entity entity : {stale, Entity{}, Entity::of(900, 1), Entity::of(0, 2)}) {
            QVERIFY(!world.has<Health>(entity) && !world.tryGet<Health>(entity));
            QVERIFY(!world.remove<Health>(entity) && !world.destroy(entity));
            QVERIFY(fails(Problem::StaleEntity, [&] { world.get<Health>(entity); }));
            QVERIFY(fails(Problem::StaleEntity, [&] { world.add<Counted>(entity, 1); }));
        }
        QCOMPARE(world.get<Health>(heir).points, 100);
    }

    void aTagHasNoColumn()
    {
        World world;
        QVERIFY(world.has<Frozen>(world.create(Frozen{})));
        const detail::NativeWorld& native = detail::TypedStore::of(world.store()).native();
        QVERIFY(native.core().typeOf(*native.idOf(detail::typeOf<Frozen>())).leaves.empty());
    }

    void awkwardTypesSurviveGrowthAndMoves()
    {
        struct Owner {
            std::vector<std::unique_ptr<int>> items;
            std::deque<int> queue;
            const int id;
        };
        World world;
        Entities entities;
        for (int number = 0; number < 100; ++number) {
            entities.push_back(world.create(Wide(number), Name{std::to_string(number)}));
            world.add(entities.back(), Owner{{}, {number}, number})
                .items.push_back(std::make_unique<int>(number));
        }
        for (int number = 0; number < 100; number += 3)
            world.add<Frozen>(entities[number]);
        for (int number = 0; const Entity entity : entities) {
            QCOMPARE(reinterpret_cast<std::uintptr_t>(&world.get<Wide>(entity)) % alignof(Wide), 0U);
            QCOMPARE(world.get<Wide>(entity).number(), number);
            QCOMPARE(world.get<Name>(entity).text, std::to_string(number));
            QCOMPARE(*world.get<Owner>(entity).items.at(0), number++);
        }
        QCOMPARE(Counted::live.size(), 100U);
    }

    void aValueMayComeFromTheWorldItself()
    {
        World world;
        const Entity original = world.create(Counted(5));
        for (int count = 0; count < 40; ++count)
            QCOMPARE(world.add<Counted>(world.create(), world.get<Counted>(original)).number(), 5);
        QCOMPARE(world.add(original, world.get<Counted>(original)).number(), 5);
        QCOMPARE(world.add<Counted>(original, std::move(world.get<Counted>(original))).number(), 5);
    }

    void aConstructorThatThrowsChangesNothing()
    {
        World world;
        const Entity entity = world.create(Counted(1));
        const Counted other(2);
        Counted::copiesLeft = 0;
        QVERIFY_THROWS_EXCEPTION(std::range_error, world.add<Counted>(entity, other));
        QCOMPARE(world.get<Counted>(entity).number(), 1);
    }

    void aDestructorMayChangeTheWorld()
    {
        World world;
        const Entity tally = world.create(Health{0});
        Entity last;
        for (int count = 0; count < 1000; ++count) {
            last = world.create(OnExit([&world, tally, last] {
                world.destroy(last);
                if (Health* health = world.tryGet<Health>(tally))
                    world.create(Counted(++health->points));
            }));
        }
        world.destroy(last);
        QCOMPARE(world.get<Health>(tally).points, 1000);
        QCOMPARE(world.with<Counted>().count(), 1000U);
        QCOMPARE(world.entityCount(), 1001U);
        QVERIFY(world.validate().empty());
    }

    void aDestructorFindsItsOwnEntityWithoutValues()
    {
        World world;
        const Entity entity = world.create(Counted(1), Health{});
        bool sawValues = true;
        world.add<OnExit>(entity, [&] {
            sawValues = world.has<Counted>(entity) || world.with<Counted>().count() > 0;
            world.remove<Health>(entity);
            world.add<Name>(entity).text = "after";
        });
        world.remove<OnExit>(entity);
        QVERIFY(!sawValues && world.has<Counted>(entity) && !world.has<Health>(entity));
        QCOMPARE(world.get<Name>(entity).text, "after");
    }

    void destructorsFindAWorldThatEndsEmpty()
    {
        std::vector<bool> found;
        {
            World world;
            const auto fill = [&] {
                const Entity other = world.create(Counted(1));
                world.create(OnExit([&, other] {
                    found.push_back(world.destroy(other));
                    world.create(Counted(2));
                }));
            };
            fill();
            world = World();
            fill();
            world.restore({});
            QCOMPARE(world.entityCount(), 0U);
            fill();
        }
        QCOMPARE(found, std::vector<bool>(3, false));
    }

    void aWorldMovesWithItsFilters()
    {
        World world;
        const Entity entity = world.create(Health{});
        const Filter living = world.with<Health>();
        const World moved = std::exchange(world, World());
        QVERIFY(moved.isAlive(entity) && !world.isAlive(entity));
        QCOMPARE(living.entities(), Entities{entity});

        const auto left = std::make_unique<World>();
        world = std::move(*left);
        QVERIFY(fails(Problem::Unavailable, [&] { left->create(); }));
    }

    void translationUnitsAgreeOnTypes()
    {
        World world;
        const Entity entity = world.create();
        addFromElsewhere(world, entity);
        QCOMPARE(world.get<Position>(entity).y, 4);
        QVERIFY(!world.has<Secret>(entity));
        world.add<Secret>(entity, "word");
        world.restore(world.snapshot<Secret>());
        QCOMPARE(secretFromElsewhere(world, entity), 7);
        QCOMPARE(world.get<Secret>(entity).word, "word");
    }

    void thereMayBeHundredsOfTypes()
    {
        World world;
        const Entity entity = world.create();
        [&]<int... number>(std::integer_sequence<int, number...>) {
            (world.add<Numbered<number>>(entity, number), ...);
            QVERIFY(((world.get<Numbered<number>>(entity).number == number) && ...));
        }(std::make_integer_sequence<int, 200>{});
        QCOMPARE((world.with<Numbered<0>, Numbered<199>>().count()), 1U);
        QVERIFY(world.validate().empty());
    }
};

TIDEPOOL_TEST(ComponentsTest)

} // namespace tidepool::ecs::samples

#include "components_test.moc"
