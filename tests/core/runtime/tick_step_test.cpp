#include "core/runtime/inspection/tick_step.h"
#include "tests/core/runtime/logged_game.h"
#include "tests/support/test.h"

namespace tidepool {
namespace {

const GameOptions steppable{.optimize = Optimize::No, .history = HistoryOptions()};

const std::string steppedReef =
    "struct Fin { int beats; int size = 3; }\n"
    "component Fish { float2 place; Fin fin; List<int> meals = [0, 0]; string name = \"Bo\"; }\n"
    "component Egg { int days = 4; }\n"
    "component Tired { int naps; }\n"
    "component Shy { }\n"
    "singleton Reef { int splashes; int laid; }\n"
    "event Splash { int height; }\n"
    "event(Spawned) Fill(with Main) { Spawn(Fish, Shy); Spawn(Egg); }\n"
    "system Swim(mut Fish fish) {\n"
    "fish.place.x += 2; fish.fin.beats += 1; fish.meals[1] += 5; fish.name = \"Bo\";\n"
    "Debug.Log(\"swam\");\n"
    "}\n"
    "[After(Swim)] system Lay(with Fish, mut Reef reef) {\n"
    "reef.laid += 1;\n"
    "Spawn(Egg { days = 9 }); this.Add(Tired { naps = 2 }); this.Remove(Shy); Send(Splash { height = 7 });\n"
    "}\n"
    "[After(Lay)] system Hatch(with Egg) { this.Destroy(); }\n"
    "event(Splash splash) Ripple(mut Reef reef) { reef.splashes += splash.height; }\n";

QStringList differencesIn(const TickStep& step)
{
    const QStringList kinds{"changed", "added", "removed", "spawned", "destroyed", "reparented"};
    QStringList lines;
    for (const WorldDifference& difference : step.differences.items)
        lines << kinds[static_cast<int>(difference.kind)] +
                     QString::fromStdString(' ' + difference.subject + ": " + difference.before + " > " +
                                            difference.after);
    return lines;
}

QStringList queuedIn(const TickStep& step)
{
    QStringList lines;
    for (const TickStep::Queued& queued : step.queued.items)
        lines << QString::fromStdString(queued.verb + ' ' + queued.detail).trimmed();
    return lines;
}

TickStep takeStep(LoggedGame& game, int tick, std::size_t step)
{
    return runThroughStep(*game, {tick, step}).value();
}

const std::string steppedCrowd =
    "component Ant { int steps; string diary; }\n"
    "event(Spawned) Fill(with Main) { for (var i = 0; i < 700; i++) Spawn(Ant); }\n"
    "system March(mut Ant ant) { ant.steps += 1; this.Destroy(); }\n"
    "[After(March)] system Write(mut Ant ant) { for (var i = 0; i < 150; i++) ant.diary += \"é\"; }\n"
    "[After(Write)] system Trip() { Debug.Assert(false, \"tripped\"); }\n";

} // namespace

class TickStepTest : public QObject {
    Q_OBJECT

private slots:
    void eachStepTellsWhatItChangedAndQueued()
    {
        LoggedGame game(steppedReef, steppable);
        const TickStep swim = takeStep(game, 0, 0);
        QCOMPARE(differencesIn(swim),
                 (QStringList{"changed Fish.place: (0, 0) > (2, 0)", "changed Fish.fin.beats: 0 > 1",
                              "changed Fish.meals[1]: 0 > 5"}));
        QCOMPARE(swim.differences.items[0].entity, firstInSlot(1).entity);
        QCOMPARE(swim.queued.count, 0U);

        const TickStep lay = takeStep(game, 0, 1);
        QCOMPARE(differencesIn(lay), QStringList("changed Reef.laid: 0 > 1"));
        QCOMPARE(queuedIn(lay), (QStringList{"Spawn Egg { days = 9 }", "Add Tired { naps = 2 }", "Remove Shy",
                                             "Send Splash { height = 7 }"}));
        QVERIFY(lay.queued.items[0].source.isSomewhere());
        QCOMPARE(queuedIn(takeStep(game, 0, 2)), QStringList("Destroy"));

        const TickStep last = takeStep(game, 0, 3);
        QCOMPARE(differencesIn(last), (QStringList{"changed Reef.splashes: 0 > 7", "removed Shy: Shy { } > ",
                                                   "added Tired:  > Tired { naps = 2 }", "destroyed : Egg > ",
                                                   "spawned :  > Egg"}));
        QCOMPARE(last.reactions.size(), 1U);
        QCOMPARE(last.reactions[0].name, "Ripple");
        QCOMPARE(last.reactions[0].runs, 1U);
        QCOMPARE(game->tickCount(), 1);
    }

    void goingBackAndForthChangesNothingAndPrintsOnce()
    {
        LoggedGame straight(steppedReef, steppable);
        for (int tick = 0; tick < 3; ++tick)
            straight->tick();

        LoggedGame game(steppedReef, steppable);
        const QStringList first = differencesIn(takeStep(game, 1, 0));
        takeStep(game, 1, 2);
        QCOMPARE(game.takeLog(), "swam; swam");
        QCOMPARE(differencesIn(takeStep(game, 1, 0)), first);
        takeStep(game, 0, 1);
        QCOMPARE(game.takeLog(), "");
        takeStep(game, 2, 3);
        QCOMPARE(game->hash(), straight->hash());
    }

    void hugeStepsAreCutShortAndAFaultGivesNothing()
    {
        LoggedGame game(steppedCrowd, steppable);
        const TickStep march = takeStep(game, 0, 0);
        QCOMPARE(march.differences.count, 700U);
        QCOMPARE(march.differences.items.size(), march.differences.capacity);
        QCOMPARE(march.queued.count, 700U);
        QCOMPARE(march.queued.items.size(), march.queued.capacity);
        QVERIFY(takeStep(game, 0, 1).differences.items[0].after.ends_with("éé…\""));

        QVERIFY(!runThroughStep(*game, {0, 2}));
        QVERIFY(game->recover());
        QCOMPARE(takeStep(game, 0, 0).differences.count, 700U);
    }
};

TIDEPOOL_TEST(TickStepTest)

} // namespace tidepool

#include "tick_step_test.moc"
