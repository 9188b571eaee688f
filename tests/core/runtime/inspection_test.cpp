#include "core/ecs/values/printing.h"
#include "core/lang/compile.h"
#include "core/schedule/plan.h"
#include "tests/core/runtime/logged_game.h"
#include "tests/support/test.h"

#include <nlohmann/json.hpp>

namespace tidepool {
namespace {

const std::string harbour = R"(component Boat { float2 place; List<float> cargo; }
component Sail { }
component Motor { }
component Moored { }
singleton Weather { float wind = 2; }
event(Spawned) Open(with Main)
{
    var boat = Spawn(Boat { cargo = [1, 2] }, Sail);
    Spawn(Boat, Motor).SetParent(boat, false);
}
system Blow(mut Boat boat, Weather weather, with Sail) { boat.place.y += weather.wind; }
system Chug(mut Boat boat, with Motor) { boat.place.y += 10; }
system Moor(Time time, with Motor) { if (time.tick == 1) this.Add(Moored); }
event(Destroyed) Sink(with Boat) { Debug.Log($"{this} sinks"); }
)";

const std::string everyKindOfValue = R"(
enum Mood { Calm, Rough }
struct Knot { int turns = 3; }
component Chart
{
    float third = 1.0 / 3; float3 place = float3(0, 1.5, -0.0); Color ink = Color(1, 0, 0.5); Mood mood = Mood.Rough;
    bool isWet = true; string name = "a\nb"; Knot knot; Rect frame = Rect(1, 2, 3, 4);
    Entity self; Entity none; PlayerID player; float lost; List<int> depths; Map<string, int> buoys;
}
singleton Score { int value = 3; }
system Plot(mut Chart chart)
{
    chart.self = this;
    chart.player = PlayerID(2);
    chart.lost = Math.Sqrt(-chart.third);
    chart.depths = [4, 5];
    chart.buoys["red"] = 1;
}
event(Spawned) Unroll(with Main) { Spawn(Chart).SetParent(this, false); }
)";

const std::string dumpOfEveryKind = R"({"tick": 1, "singletons": {"Score": {"value": 3}}, "entities": [
    {"id": "0:1", "parent": null, "components": {"Main": {}}},
    {"id": "1:1", "parent": "0:1", "components": {"Chart": {
        "third": 0.33333334, "place": [0, 1.5, -0.0], "ink": [1, 0, 0.5, 1], "mood": "Rough", "isWet": true,
        "name": "a\nb", "knot": {"turns": 3}, "frame": {"x": 1, "y": 2, "width": 3, "height": 4},
        "self": "1:1", "none": null, "player": 2, "lost": "NaN", "depths": [4, 5], "buoys": [["red", 1]]}}}]})";

const EntityRef sailBoat = firstInSlot(1);
const EntityRef motorBoat = firstInSlot(2);

std::string printedBoat(LoggedGame& game, EntityRef boat)
{
    return printValue(game->inspect(boat).value().components.at(0).value.view());
}

} // namespace

class InspectionTest : public QObject {
    Q_OBJECT

private slots:
    void entitiesAreListedWithParentsScenesAndSparseComponents()
    {
        LoggedGame game(harbour);
        game->tick();
        game->tick();
        const auto list = game->entities();
        QCOMPARE(list->match.size(), 3U);
        QVERIFY(list->match[0].scene.isNull());
        const EntityList::Row& row = list->match[2];
        QCOMPARE(row.entity, motorBoat.entity);
        QCOMPARE(row.parent, sailBoat.entity);
        QCOMPARE(row.scene, list->match[0].entity);
        QCOMPARE(list->componentSets.at(row.componentSet),
                 (std::vector{game.component("Boat"), game.component("Motor"), game.component("Moored")}));
    }

    void theListIsMadeAgainOnlyWhenStructureChanges()
    {
        LoggedGame game(harbour);
        const auto first = game->entities();
        game->tick();
        QCOMPARE(game->entities(), first);
        game->tick();
        QVERIFY(game->entities() != first);
    }

    void anEntityKnowsItsPlaceInItsPrefab()
    {
        LoggedGame game(R"(
prefab Oar { entity Blade { } }
prefab Boat { entity Left : Oar { entity Grip { } } entity Right : Oar { entity Blade { } } }
settings { startScene = Port; }
prefab Port { entity Pier { } entity Ferry : Boat { entity Left { } entity Flag { } } entity Gull { } })",
                        {.optimize = Optimize::No, .keepsProvenance = true});
        const Prefabs& prefabs = game->program().prefabs;
        QStringList paths;
        for (const EntityList::Row& row : game->entities()->match) {
            const AuthoredEntity authored =
                game->inspect({code::WorldKind::Match, row.entity}).value().authored.value();
            QVERIFY(row.authored == authored);
            QString path = QString::fromStdString(prefabs[authored.block].name) + '=';
            for (const std::string& name : prefabs.pathTo(authored.prefab, authored.entity))
                path += '.' + QString::fromStdString(name);
            paths << path;
        }
        QCOMPARE(
            paths.join(' '),
            "Port= Pier=.Pier Ferry=.Ferry Left=.Ferry.Left Blade=.Ferry.Left.Blade "
            "Grip=.Ferry.Left.Grip Right=.Ferry.Right Blade=.Ferry.Right.Blade Flag=.Ferry.Flag Gull=.Gull");
    }

    void aForgivenPrefabLoadsWithoutItsMistakes()
    {
        Sources sources;
        sources.add("game.tide", R"(component Crate { int size = 1; int mass = 2; }
prefab Main { Crate { size = "big", mass = 7, hue = 1 }; Lid; entity Lost : Nothing { } entity Loop : Main { } })");
        QVERIFY(!compile(sources).program);
        const Compilation forgiven = compile(sources, {.forgivesScenes = true});
        QCOMPARE(forgiven.diagnostics.size(), 5U);
        Game game(forgiven.program, {.optimize = Optimize::No});
        game.start();
        QCOMPARE(game.entities()->match.size(), 3U);
        const Value crate = game.inspect(firstInSlot(0)).value().components.at(0).value;
        QCOMPARE(crate.view().field(0).as<int>(), 1);
        QCOMPARE(crate.view().field(1).as<int>(), 7);
    }

    void anEntityKnowsWhereItWasSpawned()
    {
        LoggedGame game(harbour, {.optimize = Optimize::No, .keepsProvenance = true});
        QCOMPARE(game->program().sources->locate(game->inspect(motorBoat).value().spawnedAt).line, 9);
        QVERIFY(!game->inspect(firstInSlot(0)).value().spawnedAt.isSomewhere());
        QVERIFY(!game->inspect(firstInSlot(3)));
    }

    void anEditChangesOneFieldOnly()
    {
        LoggedGame game(harbour);
        game->tick();
        QVERIFY(game->apply(edit::SetField{sailBoat, game.component("Boat"), {0, 0}, floatValue(7)}));
        QVERIFY(game->apply(edit::SetField{sailBoat, game.component("Boat"), {1, 1}, floatValue(9)}));
        QVERIFY(game->apply(edit::SetSingletonField{game.singleton("Weather"), {0}, floatValue(3)}));
        game->tick();
        QCOMPARE(printedBoat(game, sailBoat), "Boat { place = (7, 5), cargo = [1, 9] }");
    }

    void anEditThatDoesNotFitChangesNothing()
    {
        LoggedGame game(harbour);
        const ComponentId boat = game.component("Boat");
        const std::uint64_t before = game->hash();
        const std::vector<LiveEdit> edits{
            edit::SetField{firstInSlot(9), boat, {0, 0}, floatValue(1)},
            edit::SetField{firstInSlot(0), boat, {0, 0}, floatValue(1)},
            edit::SetField{sailBoat, boat, {0}, floatValue(1)},
            edit::SetField{sailBoat, boat, {0, 2}, floatValue(1)},
            edit::SetField{sailBoat, boat, {1, 2}, floatValue(1)},
            edit::SetField{sailBoat, ComponentId{999}, {}, floatValue(1)},
            edit::SetSingletonField{game.singleton("Time"), {0}, floatValue(1)},
            edit::AddComponent{sailBoat, boat},
            edit::AddComponent{sailBoat, game.component("Main")},
            edit::RemoveComponent{firstInSlot(0), game.component("Main")},
            edit::Destroy{{code::WorldKind::Local, sailBoat.entity}},
        };
        for (const LiveEdit& edit : edits)
            QVERIFY(!game->apply(edit));
        QCOMPARE(game->hash(), before);
    }

    void anUnforeseenArchetypeMakesSystemsWait()
    {
        LoggedGame game(harbour, {.threading = Threading::eager(2), .optimize = Optimize::No});
        const SystemId blow{0};
        const SystemId chug{1};
        QVERIFY(!game->plan()->runsAfter(chug, blow));
        QVERIFY(game->apply(edit::AddComponent{sailBoat, game.component("Motor")}));
        QVERIFY(game->plan()->runsAfter(chug, blow));
        game->tick();
        QCOMPARE(printedBoat(game, sailBoat), "Boat { place = (0, 12), cargo = [1, 2] }");
    }

    void destroyingRunsHandlers()
    {
        LoggedGame game(harbour);
        QVERIFY(game->apply(edit::Destroy{sailBoat}));
        QCOMPARE(game.takeLog(), "Entity(2:1) sinks; Entity(1:1) sinks");
        QCOMPARE(game->entityCount(), 1U);
        QVERIFY(game->validate().empty());
    }

    void theDumpHoldsEveryKindOfValue()
    {
        LoggedGame game(everyKindOfValue);
        game->tick();
        QCOMPARE(nlohmann::ordered_json::parse(game->dump()).dump(),
                 nlohmann::ordered_json::parse(dumpOfEveryKind).dump());
    }

    void aVastGridIsDumpedByTheCellsThatAreSet()
    {
        LoggedGame game(R"(singleton Sea { Grid2<int> depths = Grid2(2000000000, 2000000000); }
system Sound(mut Sea sea)
{
    sea.depths[int2(0, 1)] = 3;
    sea.depths[int2(1999999999, 0)] = 2;
    sea.depths[int2(5, 0)] = 1;
})");
        game->tick();
        QCOMPARE(nlohmann::json::parse(game->dump())["singletons"]["Sea"]["depths"]["cells"].dump(),
                 "[[[5,0],1],[[1999999999,0],2],[[0,1],3]]");
    }

    void aValueThatNestsTooDeepIsRefusedByTheDump()
    {
        LoggedGame game(R"(struct Shell { List<Shell> inner; }
singleton Nautilus { Shell shell; }
system Grow(mut Nautilus nautilus)
{
    for (var i = 0; i < 100; i++) nautilus.shell = Shell { inner = [nautilus.shell] };
})");
        game->tick();
        QVERIFY(nlohmann::json::accept(game->dump()));
        for (int tick = 0; tick < 500; ++tick)
            game->tick();
        QVERIFY_THROWS_EXCEPTION(GameError, game->dump());
    }
};

TIDEPOOL_TEST(InspectionTest)

} // namespace tidepool

#include "inspection_test.moc"
