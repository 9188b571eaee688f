#include "core/schedule/plan_json.h"
#include "core/schedule/report.h"
#include "tests/core/schedule/system_builder.h"
#include "tests/support/test.h"

#include <nlohmann/json.hpp>

namespace tidepool {

class ReportTest : public QObject {
    Q_OBJECT

    using enum Access::Route;

    Sources m_sources;
    SourceRange m_secondLine{m_sources.add("lake.tide", "one\ntwo\n"), 4, 7};

    QString report(std::vector<SystemDescription> systems) const
    {
        return QString::fromStdString(reportSystems(Plan(std::move(systems)), "lake", m_sources));
    }

private slots:
    void groupsSystemsByStage()
    {
        QCOMPARE(report({SystemBuilder("Feed").writes(pond::size),
                         SystemBuilder("Swim").reads(pond::size).reads(pond::time).writes(pond::place),
                         SystemBuilder("Chime").writes(pond::clock).once(),
                         SystemBuilder("Shrink").writes(pond::place).writes(pond::size)}),
                 R"(lake: 4 systems each tick, 3 stages deep; 4 can run alongside others.
A system starts once everything it runs after is done.

stage 1  Feed  (per entity)
         writes Size
         alongside Chime
stage 1  Chime  (once)
         writes Clock
         alongside Feed, Swim, Shrink

stage 2  Swim  (per entity)
         reads Size, Time
         writes Place
         after Feed: it writes Size, which this reads
         alongside Chime

stage 3  Shrink  (per entity)
         writes Place, Size
         after Feed: both write Size (and through Swim)
         after Swim: both write Place; it reads Size, which this writes
         alongside Chime
)");
    }

    void listsAccessToOtherEntities()
    {
        SystemDescription hunt = SystemBuilder("Hunt")
                                     .writes(pond::size, World)
                                     .at(m_secondLine)
                                     .reads(pond::place, Query)
                                     .reads(pond::place, Query)
                                     .reads(pond::speed, World)
                                     .reads(pond::size, World);
        hunt.remarks = {"in C"};
        QCOMPARE(report({hunt}), R"(lake: 1 system each tick, 1 stage deep.
A system starts once everything it runs after is done.

stage 1  Hunt  (per entity, in C)
         reads any entity's Speed and Size, through World
         reads any entity's Place, through queries
         writes any entity's Size, through World
         on one thread: it sets any entity's Size (lake.tide:2)
         alongside nothing
)");
    }

    void summarisesNoSystems()
    {
        QVERIFY(report({}).startsWith("lake: 0 systems each tick, 0 stages deep.\n"));
    }

    void cutsLongListsShort()
    {
        const QString chain =
            report(std::vector<SystemDescription>(40, SystemBuilder("A").writes(pond::size)));
        QVERIFY(
            chain.startsWith("lake: 40 systems each tick, 40 stages deep; none can run at the same time.\n"));
        const QString last = chain.section("stage 40 A  (per entity)\n", 1);
        QCOMPARE(last.count("(and through A)"), 32);
        QVERIFY(last.endsWith("after A: both write Size\n"
                              "         after 6 more, through those\n"
                              "         alongside nothing\n"));

        const QString crowd = report(std::vector<SystemDescription>(40, SystemBuilder("A")));
        QVERIFY(crowd.endsWith("alongside " + QString("A, ").repeated(31) + "A and 7 more\n"));
    }

    void givesEveryReasonAsJson()
    {
        const Plan plan({SystemBuilder("Feed").writes(pond::size).at(m_secondLine),
                         SystemBuilder("Count").reads(pond::size).writes(pond::clock).placed(after(0U))});
        const nlohmann::ordered_json count = toJson(plan, m_sources)["systems"][1];
        QCOMPARE(count["stage"].dump(), "2");
        QCOMPARE(count["oneThread"]["kind"].get<std::string>(), "writes-singleton");
        QCOMPARE(count["accesses"][1]["mode"].get<std::string>(), "write");
        QCOMPARE(count["waits"].dump(), nlohmann::ordered_json::parse(R"([{
            "on": "Feed", "through": null, "text": "it writes Size, which this reads",
            "reasons": [
                {"kind": "write-then-read", "data": "Size",
                 "earlierAt": {"file": "lake.tide", "line": 2, "column": 1, "endLine": 2, "endColumn": 4},
                 "laterAt": null, "earlierAccess": 0, "laterAccess": 0},
                {"kind": "after", "data": null, "earlierAt": null, "laterAt": null,
                 "earlierAccess": null, "laterAccess": null}]}])")
                                            .dump());
    }
};

TIDEPOOL_TEST(ReportTest)

} // namespace tidepool

#include "report_test.moc"
