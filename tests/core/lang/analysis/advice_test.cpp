#include "core/lang/analysis/advice.h"
#include "core/lang/analysis/planning.h"
#include "tests/core/lang/compiled.h"
#include "tests/support/test.h"

namespace tidepool {
namespace {

using namespace std::chrono_literals;

const std::string farm =
    "scene Main { } component Cow { float milk; float age; } component Hen { float eggs; }\n"
    "singleton Barn { float hay; float rain; }\n"
    "event(Spawned) Stock(with Main) { Spawn(Cow); Spawn(Hen); }\n";
const std::string milking = "system Milk(mut Cow cow) { cow.milk += 1; }\n";
const std::string watching = "system Watch(Cow cow) { Debug.Log($\"{cow.milk}\"); }\n";
const std::string laying = "system Lay(mut Hen hen) { hen.eggs += 1; }\n";
const std::string sickness = "component Sick { } event(Spawned) Infect(with Cow) { this.Add(Sick); }\n";
const std::string nursing = "system Nurse(mut Cow cow, with Sick) { cow.milk = 0; }\n";

struct AdvisedFarm {
    explicit AdvisedFarm(const std::string& code, const SystemCosts& costs = {})
        : program(compiledGame(farm + code)),
          plan(planSystems(*program)),
          advice(adviseOn(*program, plan, costs))
    {}

    QString titles() const
    {
        QStringList all;
        for (const Advice& each : advice)
            all << QString::fromStdString(each.title);
        return all.join("; ");
    }

    std::shared_ptr<const Program> program;
    Plan plan;
    std::vector<Advice> advice;
};

/// Each system, whether it splits, and all that it waits for.
QStringList outlineOf(const Plan& plan)
{
    QStringList lines;
    for (const SystemId system : plan.ids()) {
        lines << QString::fromStdString(plan[system].name + (plan[system].canSplit() ? " splits" : ""));
        for (const Wait& wait : plan.waits(system))
            lines << QString::fromStdString(plan[system].name + " after " + plan[wait.on].name);
    }
    return lines;
}

} // namespace

class AdviceTest : public QObject {
    Q_OBJECT

private slots:
    void itForetellsThePlanOfTheChangedGame_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<QString>("gain");
        const auto row = [](const char* title, const std::string& code, const char* from, const char* to,
                            const char* gain) {
            QTest::newRow(title) << QString::fromStdString(code)
                                 << QString::fromStdString(code).replace(from, to) << gain;
        };
        const char* both = "removes 1 wait and 1 stage";
        row("Drop 'mut' from Cow in Look",
            "system Look(mut Cow cow) { Debug.Log($\"{cow.milk}\"); }" + watching, "mut Cow", "Cow", both);
        row("Drop 'mut' from Barn in Eat", "system Eat(mut Cow cow, mut Barn barn) { cow.milk = barn.hay; }",
            "mut Barn", "Barn", "");
        row("Write 'with Cow' in Moo", milking + "system Moo(mut Cow idle) { Debug.Log(\"moo\"); }",
            "mut Cow idle", "with Cow", both);
        row("Move age out of Cow",
            milking + "system Age(mut Cow old) { old.age += 1; } " + watching +
                "component Years { float age; } event(Spawned) Born(with Cow) { this.Add(Years); }",
            "mut Cow old", "mut Years old", "removes 2 waits and 1 stage");
        row("Remove [After(Milk)] from Lay", milking + "[After(Milk)] " + laying, "[After(Milk)]", "", both);
        row("Remove [Before(Lay)] from Milk", "[Before(Lay)] " + milking + laying, "[Before(Lay)]", "", both);
        row("Remove [After(Milk)] from Watch", milking + "[After(Milk)] " + watching, "[After(Milk)]", "",
            "");
        row("Send an event in place of Set<Cow> in Peck",
            "system Peck(mut World world, with Hen) { world.Set<Cow>(this, Cow { }); }" + watching,
            "world.Set<Cow>(this, Cow { });", "", both);
        row("Read the previous Cow in Copy",
            "system Copy(mut Cow cow, query (Cow cow) herd) { foreach (var each in herd) cow.milk += "
            "each.cow.age; }",
            "(Cow cow)", "(previous Cow cow)", "");
        row("Mark Sick [Dense]",
            sickness + nursing + "system Milk(mut Cow cow, without Sick) { cow.milk += 1; }" + watching,
            "component Sick", "[Dense] component Sick", both);
    }

    void itForetellsThePlanOfTheChangedGame()
    {
        QFETCH(const QString, before);
        QFETCH(const QString, after);
        QFETCH(const QString, gain);
        const AdvisedFarm game(before.toStdString());
        QCOMPARE(game.titles(), QTest::currentDataTag());
        const Advice& advice = game.advice[0];
        QCOMPARE(QString::fromStdString(describeGain(advice)), gain);
        QVERIFY(!advice.saving);

        const AdvisedFarm changed(after.toStdString());
        QCOMPARE(outlineOf(advice.revision.appliedTo(game.plan)), outlineOf(changed.plan));
        QCOMPARE(advice.stagesSaved, game.plan.stageCount() - changed.plan.stageCount());
    }

    void noneIsGiven_data()
    {
        QTest::addColumn<QString>("code");
        const auto row = [](const char* when, const std::string& code) {
            QTest::newRow(when) << QString::fromStdString(code);
        };
        row("a function writes the mut",
            "void Feed(mut Cow cow) { cow.milk = 1; } system Eat(mut Cow cow) { Feed(cow); }");
        row("C may write it", "extern system Shear(mut Cow cow);" + watching);
        row("an override may use it", "virtual system Rest(mut Cow cow) { }");
        row("its parameters are its name", "system Moo(Cow cow) { } system Moo(with Cow) { }");
        row("an attribute names its parameters", "[After(Moo(Cow))] " + laying + "system Moo(Cow cow) { }");
        row("a field is shared", milking + "system Age(mut Cow cow) { cow.age += cow.milk; }");
        row("a function reads the shared field", milking + "float Worth(Cow cow) { return cow.milk; } system "
                                                           "Age(mut Cow cow) { cow.age = Worth(cow); }");
        row("they would wait for other data",
            "system Milk(mut Cow cow, Barn barn) { cow.milk = barn.hay; }"
            "system Age(mut Cow cow, mut Barn barn) { cow.age += 1; barn.hay = 1; }");
        row("the type is built in",
            "system Slide(mut Transform at) { at.localPosition.x = 1; } system Swell(mut "
            "Transform at) { at.localScale.x = 2; }");
        row("the attribute turns a conflict round", "[After(Milk)] " + watching + milking);
        row("the attribute orders the log", "[After(Lay)] " + watching + laying);
        row("the other is held up by a third",
            "[After(Lay)] " + milking + "[After(Milk)] system Last() { }" + laying);
        row("both call C", "extern void Ring(); void Call() { Ring(); } system One() { Call(); } "
                           "[After(One)] system Two() { Ring(); }");
        row("a singleton would keep it on one thread",
            "system Peck(mut World world, mut Barn barn, with Hen) { barn.hay = 1; world.Set<Cow>(this, Cow "
            "{ }); }");
        row("it runs once", "system Herd(mut World world, query (with Cow) all) { foreach (var each in all) "
                            "world.Set<Cow>(each.entity, Cow { }); }");
        row("it reads what it does not write",
            "system Envy(mut Hen hen, World world) { hen.eggs = world.Get<Cow>(this).milk; }");
        row("the tag parts nobody", sickness + nursing + milking);
    }

    void noneIsGiven()
    {
        QFETCH(const QString, code);
        QCOMPARE(AdvisedFarm(code.toStdString()).titles(), "");
    }

    void aSparseTagIsBlamedOnlyForManySkippedRows()
    {
        const auto titlesAt = [](std::size_t scanned, std::size_t matched, const std::string& mark = {}) {
            return AdvisedFarm(mark + sickness + nursing, {{{100us, scanned, matched}}}).titles();
        };
        QCOMPARE(titlesAt(10000, 100), "Mark Sick [Dense]");
        QCOMPARE(titlesAt(10000, 6000), "");
        QCOMPARE(titlesAt(100, 1), "");
        QCOMPARE(titlesAt(10000, 100, "[Dense] "), "");
        QVERIFY(AdvisedFarm(sickness + nursing, {{{100us, 10000, 100}}}).advice.at(0).saving == 99us);
    }

    void timeOnTheCriticalPathDecidesTheRank()
    {
        const std::string code = milking + "system Moo(Cow cow) { }" + laying + "system Cluck(Hen hen) { }";
        const AdvisedFarm cows(code, {{{50us}, {40us}, {30us}, {30us}}});
        QCOMPARE(cows.titles(), "Write 'with Cow' in Moo; Write 'with Hen' in Cluck");
        // The hens' chain then becomes the longest.
        QVERIFY(cows.advice[0].saving == 30us);
        QVERIFY(cows.advice[1].saving == 0us);
        QCOMPARE(AdvisedFarm(code, {{{5us}, {4us}, {30us}, {30us}}}).titles(),
                 "Write 'with Hen' in Cluck; Write 'with Cow' in Moo");
    }

    void withoutTimesStagesDecideTheRank()
    {
        const AdvisedFarm game(laying + "system Cluck(Hen hen) { }" + milking + "system Moo(Cow cow) { }" +
                               "system Dry(mut Cow cow) { cow.milk = 0; }");
        QCOMPARE(game.titles(), "Write 'with Cow' in Moo; Write 'with Hen' in Cluck");
    }

    void freeingASystemSharesItsWorkAmongTheThreads()
    {
        const std::string code = "system Peck(mut World world, with Hen) { world.Set<Cow>(this, Cow { }); }";
        QVERIFY(AdvisedFarm(code, {{{400us}}, 4}).advice.at(0).saving == 300us);
        QVERIFY(AdvisedFarm(code, {{{400us}}, 1}).advice.at(0).saving == 0us);
    }
};

TIDEPOOL_TEST(AdviceTest)

} // namespace tidepool

#include "advice_test.moc"
