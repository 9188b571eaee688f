#include "tests/core/library/runtime/game_folder.h"

#include <unordered_set>

namespace tidepool::runtime {

class HostReadingTest : public QObject {
    Q_OBJECT

    static constexpr const char* source = R"(
        enum Mood { Calm, Cross = 7 }
        struct Gun { float heat; }
        component Ship { string name; float2 at; List<Gun> guns; Mood mood; Entity friend; }
        component Wreck { }
        relationship Likes { int much = 1; }
        local singleton Menu { int page; }
        singleton Sea {
            bool isRough = true; long depth = 5000000000; char mark = 'é'; int? tide; Gun? spare;
            int[2] buoys; Map<string, int> prices; Set<int> lanes; Grid2<int> chart; PlayerID captain;
        }
        scene Main { }
        event(Spawned) Begin(with Main, mut Sea sea)
        {
            var ann = Spawn(Ship { name = "Ann", at = float2(1, 2.5), guns = [Gun { }, Gun { heat = 0.5 }] },
                            Transform);
            var bob = Spawn(Ship { name = "Bob", mood = Mood.Cross, friend = ann }, Wreck, Transform);
            ann.Add(Likes(bob) { much = 3 });
            ann.Add(Likes(ann));
            bob.SetParent(ann);
            sea.spare = Gun { heat = 2 };
            sea.buoys[1] = 4;
            sea.prices["cod"] = 3;
            sea.lanes.Add(9);
            sea.chart = Grid2(4, 4);
            sea.chart[int2(1, 2)] = 6;
        }
        system Rearm(mut Ship ship) { ship.guns.Clear(); })";
    std::optional<Game> m_game;
    Entity m_ann;
    Entity m_bob;

private slots:
    void initTestCase()
    {
        m_game = gameOf(source);
        m_ann = m_game->entities({"Ship"}, {"Wreck"}).at(0);
        m_bob = m_game->entities({"Ship", "Wreck"}).at(0);
    }

    void listsEntities()
    {
        QVERIFY(m_game->entities({"Ship"}) == (std::vector{m_ann, m_bob}));
        QCOMPARE(m_game->entities().size(), 3);
        QVERIFY(m_game->entities(m_game->componentsOf(m_bob)) == std::vector{m_bob});
        QVERIFY(m_game->has(m_bob, "Wreck") && !m_game->has(m_ann, "Wreck") &&
                !m_game->tryGet(m_ann, "Wreck"));
        QVERIFY(m_game->componentsOf(m_bob) == (std::vector<std::string>{"Transform", "Ship", "Wreck"}));
    }

    void entitiesAreKeys() { QCOMPARE(std::unordered_set<Entity>({m_ann, m_bob, m_ann}).size(), 2); }

    void readsComponents()
    {
        const Value ann = m_game->get(m_ann, "Ship");
        QCOMPARE(ann["name"].as<std::string>(), "Ann");
        QCOMPARE(ann["at.y"].as<float>(), 2.5F);
        QVERIFY((ann["at"].as<std::array<float, 2>>() == std::array{1.0F, 2.5F}));
        QCOMPARE(ann["guns"].size(), 2);
        QCOMPARE(ann["guns[1].heat"].as<double>(), 0.5);
        QCOMPARE(ann["guns"][0]["heat"].as<double>(), 0.0);
        QCOMPARE(ann["guns"].typeName(), "List<Gun>");
        QCOMPARE(ann.fieldNames().at(1), "at");

        enum class Mood { Calm, Cross = 7 };
        const Value bob = m_game->get(m_bob, "Ship");
        QCOMPARE(bob["mood"].as<std::string>(), "Cross");
        QVERIFY(bob["mood"].as<Mood>() == Mood::Cross);
        QVERIFY(bob["friend"].as<Entity>() == m_ann);
    }

    void readsEveryKindOfField()
    {
        const Value sea = m_game->singleton("Sea");
        QVERIFY(sea["isRough"].as<bool>());
        QCOMPARE(sea["depth"].as<std::int64_t>(), 5'000'000'000);
        QCOMPARE(sea["mark"].as<std::string>(), "é");
        QVERIFY(!sea["tide"].as<std::optional<int>>() && !sea["captain"].hasValue());
        QCOMPARE(sea["spare.heat"].as<float>(), 2.0F);
        QVERIFY(sea["buoys"].as<std::vector<int>>() == (std::vector{0, 4}));
        QVERIFY(sea["lanes"].as<std::vector<int>>() == std::vector{9});
        QCOMPARE(sea["prices"].entries().at(0).first.as<std::string>(), "cod");
        QCOMPARE(sea["prices"].entries().at(0).second.toString(), "3");
        QCOMPARE(sea["chart"].cell(1, 2).as<int>(), 6);
        QCOMPARE(sea["chart"].cell(2, 1).as<int>(), 0);
    }

    void readsEdges()
    {
        const std::vector<Value> edges = m_game->edges(m_ann, "Likes");
        QCOMPARE(edges.size(), 2);
        QVERIFY(edges[0]["target"].as<Entity>() == m_bob);
        QCOMPARE(edges[0]["much"].as<int>(), 3);
        QCOMPARE(edges[1]["much"].as<int>(), 1);
        QVERIFY(m_game->targets(m_ann, "Likes") == (std::vector{m_bob, m_ann}));
        QVERIFY(m_game->sources(m_bob, "Likes") == std::vector{m_ann});
        QVERIFY(m_game->entities({"Likes"}) == std::vector{m_ann});
        QVERIFY(m_game->targets(m_bob, "ChildOf") == std::vector{m_ann});
        QVERIFY(m_game->get(m_bob, "ChildOf")["target"].as<Entity>() == m_ann);
    }

    void explainsWrongNames()
    {
        COMPARE_ERROR(m_game->entities({"Shp"}), "the match has no component 'Shp': did you mean 'Ship'?");
        COMPARE_ERROR(m_game->edges(m_ann, "Ship"),
                      "the match has no relationship 'Ship': it has ChildOf, Likes");
        QVERIFY(messageThrown<Error>([&] {
                    m_game->singleton("Menu");
                }).startsWith("the match has no singleton"));
        COMPARE_ERROR(m_game->get(m_ann, "Wreck"), "entity 1:1 has no 'Wreck'");
        COMPARE_ERROR(m_game->get(Entity::of(90, 1), "Ship"), "entity 90:1 is gone, so it has no 'Ship'");
        const Value ship = m_game->get(m_ann, "Ship");
        COMPARE_ERROR(ship["guns[0].power"], "'Ship.guns[0]' has no field 'power': it has heat");
        COMPARE_ERROR(ship["guns[2]"], "'Ship.guns' (List<Gun>) has no element 2: its size is 2");
        COMPARE_ERROR(ship["guns[1"], "'Ship.guns' (List<Gun>) has no '[1': an index is written like [2]");
        COMPARE_ERROR(ship["name[0]"], "'Ship.name' (string) has no numbered elements");
    }

    void explainsWrongTypes()
    {
        const Value sea = m_game->singleton("Sea");
        COMPARE_ERROR(sea["spare.heat"].as<int>(), "'Sea.spare.heat' (float) cannot be read as an integer");
        COMPARE_ERROR(sea["depth"].as<std::uint8_t>(),
                      "'Sea.depth' (long) is 5000000000, which is not from 0 to 255");
        COMPARE_ERROR(sea["tide"].as<int>(), "'Sea.tide' (int?) holds no value");
        COMPARE_ERROR(sea["depth"].as<bool>(), "'Sea.depth' (long) cannot be read as a bool");
        COMPARE_ERROR(sea["depth"].as<Entity>(), "'Sea.depth' (long) cannot be read as an Entity");
        COMPARE_ERROR((sea["buoys"].as<std::array<int, 3>>()), "'Sea.buoys' (int[2]) has the size 2, not 3");
        COMPARE_ERROR(sea["chart"].cell(4, 0), "'Sea.chart' (Grid2<int>) has no cell [4, 0]");
    }

    void aValueOutlastsTicksAndItsGame()
    {
        const Value gun = m_game->get(m_ann, "Ship")["guns[1]"];
        m_game->tick();
        QCOMPARE(m_game->get(m_ann, "Ship")["guns"].size(), 0);
        m_game = gameOf("scene Main { }");
        QCOMPARE(gun["heat"].as<float>(), 0.5F);
    }
};

TIDEPOOL_TEST(HostReadingTest)

} // namespace tidepool::runtime

#include "reading_test.moc"
