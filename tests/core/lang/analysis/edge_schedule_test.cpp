#include "core/lang/analysis/advice.h"
#include "core/lang/analysis/planning.h"
#include "core/schedule/plan_json.h"
#include "core/schedule/relation.h"
#include "core/schedule/wording.h"
#include "tests/core/lang/compiled.h"
#include "tests/support/test.h"

#include <nlohmann/json.hpp>

namespace tidepool {

class EdgeScheduleTest : public QObject {
    Q_OBJECT

    /// A game whose first system writes a payload, and whose second is this one.
    static std::shared_ptr<const Program> convoyWith(const std::string& system)
    {
        return compiledGame("[Exclusive, ReverseIndex] relationship Follows { int gap; int speed; }\n"
                            "component Unit { int seen; } scene Main { }\n"
                            "event(Spawned) Setup(with Main) { Spawn(Unit, Follows(Spawn(Unit))); }\n"
                            "int GapOf(World world, Entity unit) { return world.First<Follows>(unit).gap; }\n"
                            "system Widen(mut Follows follows) { follows.gap += 1; }\n" +
                            system);
    }

    static QString whyOf(const Program& program)
    {
        const Plan plan = planSystems(program);
        QStringList lines;
        for (const Sentence& sentence : explain(plan, relate(plan, SystemId{0}, SystemId{1})))
            lines << QString::fromStdString(sentence.textWithPlaces(*program.sources));
        return lines.join('\n').remove("game.tide:");
    }

private slots:
    void aReaderWaitsByAnyRoute_data()
    {
        QTest::addColumn<QString>("parameter");
        QTest::addColumn<QString>("code");
        QTest::newRow("parameter") << "Follows follows" << "unit.seen = follows.gap;";
        QTest::newRow("query") << "query (Follows f) all" << "foreach (var e in all) unit.seen = e.f.gap;";
        const auto throughWorld = [](const char* name, const char* code) {
            QTest::newRow(name) << "World world" << code;
        };
        throughWorld("function", "unit.seen = GapOf(world, this);");
        throughWorld("Has", "if (world.Has<Follows>(this, this)) unit.seen = 1;");
        throughWorld("Get", "unit.seen = world.Get<Follows>(this, this).gap;");
        for (const char* walk : {"Edges", "Sources", "Traverse", "WalkUp"})
            throughWorld(
                walk,
                qPrintable(QString("foreach (var e in world.%1<Follows>(this)) unit.seen++;").arg(walk)));
    }

    void aReaderWaitsByAnyRoute()
    {
        QFETCH(const QString, parameter);
        QFETCH(const QString, code);
        const auto program =
            convoyWith(QString("system Look(mut Unit unit, %1) { %2 }").arg(parameter, code).toStdString());
        const Plan plan = planSystems(*program);
        QCOMPARE(describeWait(plan, SystemId{0}, SystemId{1}), "it writes Follows edges, which this reads");
        QVERIFY(plan[SystemId{1}].canSplit());
    }

    void linkingAndFilteringNeverWait()
    {
        const auto program = convoyWith("system Turn(with Follows) { this.Add(Follows(this)); }");
        QVERIFY(planSystems(*program).waits(SystemId{1}).empty());
    }

    void theReasonSaysWhatAWalkSees()
    {
        const auto program = convoyWith("system Look(mut Unit unit, World world) "
                                        "{ foreach (var e in world.WalkUp<Follows>(this)) unit.seen++; }");
        QCOMPARE(whyOf(*program),
                 "Look waits for Widen because Widen (5) writes Follows edges, which Look (6) reads.\n"
                 "Of Follows edges, Widen writes gap; Look reads target.\n"
                 "Look reaches any entity's Follows edges through World, so no filter can part them.");
        const std::string json = toJson(planSystems(*program), *program->sources).dump();
        QVERIFY(json.find(R"("name":"Follows","kind":"relationship")") != std::string::npos);
    }

    void noAdviceMovesAFieldOutOfAnEdge()
    {
        const auto program = convoyWith("system Look(mut Unit unit, Follows f) { unit.seen = f.speed; }");
        QVERIFY(adviseOn(*program, planSystems(*program)).empty());
    }
};

TIDEPOOL_TEST(EdgeScheduleTest)

} // namespace tidepool

#include "edge_schedule_test.moc"
