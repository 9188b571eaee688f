#include "tests/core/library/runtime/game_folder.h"

namespace tidepool::runtime {

class HostRunningTest : public QObject {
    Q_OBJECT

    static constexpr const char* dice = R"(
        singleton Dice { int total; int scene; }
        scene Main { }
        scene Other { }
        event(Spawned) Note(with Other, mut Dice dice) { dice.scene = 2; }
        system Roll(mut Dice dice) { dice.total += Random.NextInt(0, 1000); Debug.Log("rolled"); })";

private slots:
    void onlyTheSeedChangesTheResult()
    {
        const GameFolder folder(dice);
        const auto hashOf = [](const std::filesystem::path& path, Options options) {
            Game game(path, std::move(options));
            game.tick(5);
            return game.hash();
        };
        const std::uint64_t usual = hashOf(folder.path(), {});
        QCOMPARE(hashOf(folder.file(), {.threads = 3, .optimize = false}), usual);
        QVERIFY(hashOf(folder.path(), {.seed = 1}) != usual);
    }

    void ticksAndDumps()
    {
        Game game = gameOf(dice, {.scene = "Other"});
        QCOMPARE(game.singleton("Dice")["scene"].as<int>(), 2);
        game.tick();
        game.tick(2);
        QCOMPARE(game.tickCount(), 3);
        QCOMPARE(game.tickRate(), 60);
        QVERIFY(game.dump().starts_with("{\"tick\": 3,"));
        COMPARE_ERROR(game.tick(-1), "cannot run -1 ticks");
    }

    void definesSymbols()
    {
        const char* source = "scene Main { }\n#if FAST\nsingleton S { int n = 2; }\n#else\nsingleton S { int "
                             "n = 1; }\n#endif\n";
        QCOMPARE(gameOf(source).singleton("S")["n"].as<int>(), 1);
        QCOMPARE(gameOf(source, {.symbols = {"FAST"}}).singleton("S")["n"].as<int>(), 2);
    }

    void refusesWhatCannotStart()
    {
        QVERIFY(messageThrown<Error>([] { Game(GameFolder("").path() / "nowhere"); }).contains("nowhere"));
        COMPARE_ERROR(gameOf(dice, {.scene = "Attic"}),
                      "the game has no scene 'Attic': its scenes are Main, Other");
        QVERIFY(messageThrown<Error>([] { gameOf("local scene Main { }"); }).contains("Options::scene"));
    }

    void givesMistakesAsData()
    {
        const GameFolder folder(
            "scene Main { }\ncomponent Lamp { int watts; }\nsystem Dim(Lamp lamp) { lamp.watts = 1; }");
        const std::vector<Diagnostic> found = check(folder.path());
        QCOMPARE(found.size(), 1);
        QVERIFY(found[0].isError);
        QCOMPARE(found[0].position.file, folder.file().string());
        QCOMPARE(found[0].position.line, 3);
        QVERIFY(found[0].message.find("read-only") != std::string::npos);
        try {
            Game game(folder.path());
            QFAIL("it compiled");
        } catch (const CompileError& error) {
            QCOMPARE(error.diagnostics().at(0).code, found[0].code);
            QVERIFY(QString(error.what()).contains("game.tide:3:"));
        }
    }

    void logsByCallback()
    {
        std::vector<LogLine> lines;
        Game game = gameOf(dice, {.log = [&](const LogLine& line) { lines.push_back(line); }});
        Game moved = std::move(game);
        moved.tick(2);
        QCOMPARE(lines.size(), 2);
        QCOMPARE(lines[1].text, "rolled");
        QVERIFY(lines[1].tick == 1);
        QCOMPARE(lines[1].origin.line, 6);
    }

    void aCallbackThatThrowsLetsItsTickEnd()
    {
        std::optional<Game> game;
        bool meddles = true;
        game = gameOf(dice, {.log = [&](const LogLine&) {
                          if (meddles)
                              game->tick();
                      }});
        QVERIFY(messageThrown<Error>([&] { game->tick(5); }).contains("log callback"));
        QCOMPARE(game->tickCount(), 1);
        meddles = false;
        game->tick();
        QCOMPARE(game->tickCount(), 2);
    }

    void aFaultHasItsPlaceAndEndsTheGame()
    {
        Game game = gameOf("scene Main { }\nsingleton Tank { int fuel = 2; }\n"
                           "system Burn(mut Tank tank) { tank.fuel--; }\n"
                           "system Check(Tank tank) { Debug.Assert(tank.fuel > 0, \"dry\"); }");
        for (int attempt = 0; attempt < 2; ++attempt) {
            try {
                game.tick(10);
                QFAIL("it ran on");
            } catch (const Fault& fault) {
                QCOMPARE(fault.diagnostic().message, "assertion failed: dry");
                QCOMPARE(fault.diagnostic().position.line, 4);
                QVERIFY(QString(fault.what()).contains("on tick 1"));
            }
        }
        QCOMPARE(game.singleton("Tank")["fuel"].as<int>(), 0);
    }

    void anEndlessStartIsAFault()
    {
        const char* source = "scene Main { } event(Spawned) Spin(with Main) { while (true) { } }";
        QVERIFY(messageThrown<Fault>([&] {
                    gameOf(source, {.timeLimit = std::chrono::milliseconds(20)});
                }).contains("endless loop"));
    }
};

TIDEPOOL_TEST(HostRunningTest)

} // namespace tidepool::runtime

#include "running_test.moc"
