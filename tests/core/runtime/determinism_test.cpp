#include "core/runtime/natives/all_natives.h"
#include "core/runtime/profile/profile.h"
#include "tests/core/runtime/logged_game.h"
#include "tests/support/test.h"

#include <algorithm>

namespace tidepool {
namespace {

const std::string reef = R"(
component Polyp { float2 place; int age; Entity bud; List<Entity> buds; Random luck; }
component Bleached { }
component Shade { float depth; }
singleton Census { int births; int deaths; float shade; }
event Budded { Entity parent; }

event(Spawned) Settle(with Main)
{
    for (var i = 0; i < 3000; i++) Spawn(Polyp { place = Random.NextFloat2(), age = i % 20 }, Shade);
}

system Grow(mut Polyp polyp, without Bleached)
{
    polyp.age += 1;
    polyp.place += Random.NextFloat2Direction() * 0.1;
    if (polyp.luck.NextInt(12) == 0)
    {
        polyp.bud = Spawn(Polyp { place = polyp.place, bud = this }, Shade);
        polyp.buds.Add(polyp.bud);
        polyp.bud.Send(Budded { parent = this });
        if (polyp.age == 7) Debug.Log($"{this} buds {polyp.bud}");
    }
    if (Random.NextInt(20) == 0) this.Add(Bleached);
    if (polyp.age > 20) this.Destroy();
}

system Heal(with Bleached) { if (Random.NextBool()) this.Remove(Bleached); }
system Cast(mut Shade shade, Polyp polyp, World world) { shade.depth += Math.Sin(world.Get<Polyp>(polyp.bud).place.x); }
system Drift(Time time) { Spawn(Shade { depth = time.t }); }
system Measure(Shade shade, mut Census census) { census.shade += shade.depth; }
event(Budded) Count(mut Census census) { census.births += Random.NextInt(1, 3); }
event(Destroyed) Mourn(mut Census census, with Polyp) { census.deaths += 1; }
)";

constexpr int reefTicks = 25;

struct Outcome {
    std::uint64_t hash;
    QString log;
};

Outcome growReef(GameOptions options)
{
    LoggedGame game(reef, std::move(options));
    for (int tick = 0; tick < reefTicks; ++tick)
        game->tick();
    if (game->fault() || !game->validate().empty())
        qFatal("the reef is broken");
    return {game->hash(), game.takeLog()};
}

} // namespace

class DeterminismTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { m_expected = growReef({.threading = {1}, .optimize = Optimize::No}); }

    void theReefSplitsAndSpawns()
    {
        const auto profile = std::make_shared<Profile>(compileOrDie(reef), 1);
        LoggedGame game(reef,
                        {.threading = Threading::eager(4), .optimize = Optimize::No, .profile = profile});
        for (int tick = 0; tick < reefTicks; ++tick)
            game->tick();
        const std::vector<SliceTime> slices = profile->tick(reefTicks - 1).value().slices;
        QVERIFY(std::ranges::count(slices, SystemId{0}, &SliceTime::system) > 1);
        QVERIFY(game.takeLog().contains("buds Entity(new)"));
        QVERIFY(game->dump().find("\"new\"") == std::string::npos);
    }

    void threadsAndOptimizationChangeNothing_data()
    {
        QTest::addColumn<unsigned>("threads");
        QTest::addColumn<bool>("isOptimized");
        QTest::newRow("1 optimised") << 1U << true;
        QTest::newRow("2") << 2U << false;
        QTest::newRow("3 optimised") << 3U << true;
        QTest::newRow("8") << 8U << false;
    }

    void threadsAndOptimizationChangeNothing()
    {
        QFETCH(unsigned, threads);
        QFETCH(bool, isOptimized);
        const Outcome outcome = growReef(
            {.threading = Threading::eager(threads), .optimize = static_cast<Optimize>(isOptimized)});
        QCOMPARE(outcome.hash, m_expected.hash);
        QCOMPARE(outcome.log, m_expected.log);
    }

    void codeCanBeSwappedBetweenTicks()
    {
        const auto program = compileOrDie(reef);
        Game game(program, {.optimize = Optimize::No});
        game.start();
        for (int tick = 0; tick < reefTicks; ++tick) {
            if (tick == reefTicks / 2)
                game.setExecutable(std::make_shared<Executable>(program, allNatives(), Optimize::Yes));
            game.tick();
        }
        QCOMPARE(game.hash(), m_expected.hash);
    }

    void viewsAndLookingChangeNothing()
    {
        LoggedGame game(
            reef + "view Show(Polyp polyp) { Draw.Circle(polyp.place, Random.NextFloat(), Color.red); }");
        for (int tick = 0; tick < reefTicks; ++tick) {
            game.frame();
            game->entities();
            game->inspect(firstInSlot(1));
        }
        QCOMPARE(game->hash(), m_expected.hash);
    }

    void theSeedChangesTheRolls()
    {
        QVERIFY(growReef({.seed = 1, .optimize = Optimize::No}).log != m_expected.log);
    }

private:
    Outcome m_expected{};
};

TIDEPOOL_TEST(DeterminismTest)

} // namespace tidepool

#include "determinism_test.moc"
