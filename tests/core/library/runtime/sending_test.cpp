#include "tests/core/library/runtime/game_folder.h"

namespace tidepool::runtime {

class HostSendingTest : public QObject {
    Q_OBJECT

    static constexpr const char* source = R"(
        enum Size : byte { Small, Large = 200 }
        struct Spot { float2 at; bool isOpen; }
        command Order {
            [Max(10)] int count = 1; string note; Size size; Spot spot; List<byte> data; Entity from; PlayerID to;
        }
        command Poke { int by; }
        event Ring { }
        component Bear { int anger; }
        singleton Till { int orders; int count; string note; Size size; Spot spot; List<byte> data; Entity from; PlayerID to; }
        scene Main { }
        event(Spawned) Begin(with Main) { Spawn(Bear); Spawn(Bear); }
        command(Order o, PlayerID sender) Take(mut Till till)
        {
            till = Till { orders = till.orders + 1, count = o.count, note = o.note, size = o.size, spot = o.spot,
                          data = o.data, from = o.from, to = o.to };
        }
        command(Poke poke, PlayerID sender) Growl(mut Bear bear) { bear.anger += poke.by; })";
    std::optional<Game> m_game;

    Value tillAfter(const std::vector<Field>& fields)
    {
        m_game->send("Order", fields);
        m_game->tick();
        return m_game->singleton("Till");
    }

    QString refusalOf(const Field& field)
    {
        return messageThrown<Error>([&] { m_game->send("Order", {field}); });
    }

private slots:
    void initTestCase() { m_game = gameOf(source); }

    void fillsEveryKindOfField()
    {
        const Entity bear = m_game->entities({"Bear"}).at(0);
        const Value till = tillAfter({{"note", std::string("blå")},
                                      {"size", "Large"},
                                      {"spot.at", {1, 2.5}},
                                      {"spot.isOpen", true},
                                      {"data", std::vector<std::uint8_t>{1, 255}},
                                      {"from", bear},
                                      {"to", 0}});
        QCOMPARE(till["count"].as<int>(), 1);
        QCOMPARE(till["note"].as<std::string>(), "blå");
        QCOMPARE(till["size"].as<int>(), 200);
        QVERIFY(till["spot.at"].as<std::vector<float>>() == (std::vector{1.0F, 2.5F}));
        QVERIFY(till["spot.isOpen"].as<bool>());
        QVERIFY(till["data"].as<std::vector<int>>() == (std::vector{1, 255}));
        QVERIFY(till["from"].as<Entity>() == bear);
        QCOMPARE(till["to"].as<int>(), 0);
        QCOMPARE(tillAfter({{"spot", {{3, 4}, true}}})["spot.at.y"].as<float>(), 4.0F);
        QCOMPARE(tillAfter({{"note", "plain"}})["note"].as<std::string>(), "plain");
    }

    void fillsOptionals()
    {
        Game game = gameOf(R"(struct Spot { int x; int y = 4; }
            command Aim { int? at; int? unsaid; Spot? spot; } singleton Seen { int? at; int? unsaid; Spot? spot; }
            command(Aim aim, PlayerID sender) See(mut Seen seen)
            {
                seen = Seen { at = aim.at, unsaid = aim.unsaid, spot = aim.spot };
            }
            scene Main { })");
        game.send("Aim", {{"at", 3}, {"spot.x", 2}});
        game.tick();
        QCOMPARE(game.singleton("Seen")["at"].as<int>(), 3);
        QVERIFY(!game.singleton("Seen")["unsaid"].hasValue());
        QCOMPARE(game.singleton("Seen")["spot.x"].as<int>(), 2);
        QCOMPARE(game.singleton("Seen")["spot.y"].as<int>(), 4);
    }

    void boundsApply() { QCOMPARE(tillAfter({{"count", 99}})["count"].as<int>(), 10); }

    void reachesItsTarget()
    {
        const std::vector<Entity> bears = m_game->entities({"Bear"});
        m_game->send(bears.at(1), "Poke", {{"by", 2}});
        m_game->tick();
        QCOMPARE(m_game->get(bears[0], "Bear")["anger"].as<int>(), 0);
        QCOMPARE(m_game->get(bears[1], "Bear")["anger"].as<int>(), 2);
        COMPARE_ERROR(m_game->send("Poke"), "'Poke' needs a target, since its handler runs for an entity");
    }

    void explainsWhatDoesNotFit()
    {
        COMPARE_ERROR(m_game->send("Ring"), "the match has no command 'Ring': it has Order, Poke");
        QCOMPARE(refusalOf({"cuont", 1}), "'Order' has no field 'cuont': did you mean 'count'?");
        QCOMPARE(refusalOf({"count", 1.5}), "'Order.count' (int) cannot hold the number 1.5");
        QCOMPARE(refusalOf({"count", "two"}), "'Order.count' (int) cannot hold text");
        QCOMPARE(refusalOf({"count", true}), "'Order.count' (int) cannot hold a bool");
        QCOMPARE(refusalOf({"note", "\xFF"}), "'Order.note' (string) cannot hold text that is not UTF-8");
        QCOMPARE(refusalOf({"size", "Huge"}),
                 "'Order.size' (Size) has no member 'Huge': it has Small, Large");
        QCOMPARE(refusalOf({"size", 3}), "'Order.size' (Size) cannot hold 3, which is none of its members");
        QCOMPARE(refusalOf({"spot.at", {1, 2, 3}}), "'Order.spot.at' (float2) cannot hold a list of 3");
        QCOMPARE(refusalOf({"data", {1, 256}}), "'Order.data[1]' (byte) cannot hold 256");
    }

    void theQueueHasAnEnd()
    {
        const int before = m_game->singleton("Till")["orders"].as<int>();
        for (int sent = 0; sent < 4096; ++sent)
            m_game->send("Order");
        COMPARE_ERROR(m_game->send("Order"),
                      "cannot send 'Order': 4096 commands are waiting, and each tick takes 16");
        m_game->tick();
        QCOMPARE(m_game->singleton("Till")["orders"].as<int>(), before + 16);
    }
};

TIDEPOOL_TEST(HostSendingTest)

} // namespace tidepool::runtime

#include "sending_test.moc"
