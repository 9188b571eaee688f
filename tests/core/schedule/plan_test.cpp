#include "core/schedule/wording.h"
#include "tests/core/schedule/system_builder.h"
#include "tests/support/test.h"

namespace tidepool {

class PlanTest : public QObject {
    Q_OBJECT

    using enum Access::Route;

    static SystemBuilder a() { return SystemBuilder("A"); }
    static SystemBuilder b() { return SystemBuilder("B"); }

    static QString why(const SystemDescription& earlier, const SystemDescription& later)
    {
        const Plan plan({earlier, later});
        const auto text = QString::fromStdString(describeWait(plan, SystemId{0}, SystemId{1}));
        return text.isEmpty() == plan.waits(SystemId{1}).empty() ? text : "the wait and its words disagree";
    }

    static QString obstacle(const SystemDescription& system)
    {
        const auto found = system.splitObstacle();
        return found ? QString::fromStdString(describe(*found)) : QString();
    }

private slots:
    void onlyAWriteMakesAConflict()
    {
        QCOMPARE(why(a().reads(pond::place), b().reads(pond::place)), "");
        QCOMPARE(why(a().writes(pond::place), b().writes(pond::speed)), "");
        QCOMPARE(why(a().writes(pond::place), b().writes(pond::place)), "both write Place");
        QCOMPARE(why(a().reads(pond::place), b().writes(pond::place)), "it reads Place, which this writes");
        QCOMPARE(why(a().writes(pond::place), b().reads(pond::place)), "it writes Place, which this reads");
    }

    void aComponentAndASingletonWithOneIdAreDifferent()
    {
        QCOMPARE(why(a().writes(pond::place), b().writes(pond::clock)), "");
    }

    void aComponentCountsOnlyOnEntitiesThatBothCanReach()
    {
        QCOMPARE(why(a().writes(pond::place).on({1, 70}), b().writes(pond::place).on({2, 71})), "");
        QCOMPARE(why(a().writes(pond::place).on({1, 70}), b().writes(pond::place).on({70})),
                 "both write Place");
        QCOMPARE(why(a().writes(pond::place).on({1}), b().reads(pond::place, Query)),
                 "it writes Place, which this reads");
        QCOMPARE(why(a().writes(pond::place, World).once(), b().writes(pond::place)), "both write Place");
        QCOMPARE(why(a().writes(pond::clock).on({1}), b().writes(pond::clock)), "both write Clock");
    }

    void eachResourceIsNamedOnce()
    {
        QCOMPARE(why(a().writes(pond::place).reads(pond::place, World),
                     b().writes(pond::place).reads(pond::place, World).reads(pond::place, Query)),
                 "both write Place");
    }

    void reasonsOfOneKindMakeAList()
    {
        QCOMPARE(
            why(a().writes(pond::place).writes(pond::speed).writes(pond::size).reads(pond::clock).spawns(),
                b().reads(pond::place).reads(pond::speed).reads(pond::size).writes(pond::clock).spawns()),
            "both spawn, and entities get their IDs in order; it reads Clock, which this writes; "
            "it writes Place, Speed and Size, which this reads");
    }

    void onlyASpawnerThatCannotSplitWaitsForSpawners()
    {
        QCOMPARE(why(a().spawns().once(), b().spawns()), "");
        QCOMPARE(why(a().spawns(), b().spawns().once()), "both spawn, and entities get their IDs in order");
    }

    void tasksWaitForTasksAndSpawns()
    {
        const QString reason = "tasks start in order, and spawn and change text as they start";
        QCOMPARE(why(a().startsTasks(), b().startsTasks()), reason);
        QCOMPARE(why(a().startsTasks(), b().spawns()), reason);
        QCOMPARE(why(a().spawns(), b().startsTasks()), reason);
        QCOMPARE(why(a().startsTasks(), b()), "");
    }

    void aRequestedOrderIsNamedWhenNothingElseDemandsIt()
    {
        QCOMPARE(why(a(), b().placed(after(0U))), "this has [After(A)]");
        QCOMPARE(why(a().placed(before(1U)), b()), "it has [Before(B)]");
        QCOMPARE(why(a().placed(during({})), b().placed(during({}, 1))),
                 "the stage order requires this to run after A");
        QCOMPARE(why(a().placed(during({})), b().placed(during({}))), "");

        const Plan plan({a().writes(pond::place), b().writes(pond::place).placed(after(0U))});
        QCOMPARE(describeWait(plan, SystemId{0}, SystemId{1}), "both write Place");
        QCOMPARE(plan.reasons(SystemId{0}, SystemId{1}).back().kind, Reason::Kind::After);
    }

    void namesAreShortInTheirOwnNamespace()
    {
        const Resource fin{Resource::Kind::Component, 7, "Sea.Fin"};
        QCOMPARE(why(a().writes(fin), b().writes(fin).inScope("Sea")), "both write Fin");
        QCOMPARE(why(a().writes(fin), b().writes(fin).inScope("Se")), "both write Sea.Fin");
    }

    void anImpliedWaitNamesTheFirstSystemThatImpliesIt()
    {
        const Plan plan({a().writes(pond::place), a().reads(pond::place), a().reads(pond::place),
                         a().writes(pond::place)});
        const auto waits = plan.waits(SystemId{3});
        QCOMPARE(waits.size(), 3U);
        QCOMPARE(waits[0].through, SystemId{1});
        QVERIFY(!waits[1].through && !waits[2].through);
        QCOMPARE(plan.stage(SystemId{3}), 3);
        QCOMPARE(plan.alongside(SystemId{1}), std::vector{SystemId{2}});
    }

    void aSystemRunsAfterWhatItsWaitsWaitFor()
    {
        const Plan plan(
            {a().writes(pond::place), a().reads(pond::place).writes(pond::speed), a().reads(pond::speed)});
        QVERIFY(plan.reasons(SystemId{0}, SystemId{2}).empty());
        QVERIFY(plan.runsAfter(SystemId{2}, SystemId{0}));
        QVERIFY(plan.alongside(SystemId{0}).empty());
    }

    void saysWhatKeepsASystemOnOneThread()
    {
        QCOMPARE(obstacle(a().writes(pond::place).reads(pond::speed, World).reads(pond::clock).spawns()), "");
        QCOMPARE(obstacle(a().writes(pond::clock)), "it changes the singleton Clock");
        QCOMPARE(obstacle(a().writes(pond::place, World)), "it sets any entity's Place");
        QCOMPARE(obstacle(a().reads(pond::place, Query).writes(pond::place)),
                 "it reads any entity's Place, which it also writes");
        QCOMPARE(obstacle(a().startsTasks()), "it starts tasks");
        QCOMPARE(obstacle(a().writes(pond::clock).once()), "");
    }
};

TIDEPOOL_TEST(PlanTest)

} // namespace tidepool

#include "plan_test.moc"
