#include "core/lang/analysis/matching.h"
#include "core/lang/analysis/planning.h"
#include "core/schedule/relation.h"
#include "tests/core/lang/compiled.h"
#include "tests/support/test.h"

namespace tidepool {
namespace {

/// Takes lines 1 to 3.
const std::string beach =
    "scene Main { } component Body { float x; float y; } component Rock { } component Bird { }\n"
    "singleton Wind { float speed; } singleton Log { float sum; } [Sparse] component Wet { }\n"
    "event(Spawned) Setup(with Main) { Spawn(Body, Rock, Wet); Spawn(Body, Bird); }\n";

/// How the first system stands to the last, a sentence a line.
QString whyOf(const std::string& systems)
{
    const auto program = compiledGame(beach + systems);
    const Plan plan = planSystems(*program);
    QStringList lines;
    for (const Sentence& sentence : explain(plan, relate(plan, plan.ids().back(), SystemId{0})))
        lines << QString::fromStdString(sentence.textWithPlaces(*program->sources));
    return lines.join('\n').remove("game.tide:");
}

QString mismatchOf(const std::string& parameters, const std::vector<std::string>& names, bool isInMain = true)
{
    const auto program = compiledGame(beach + "system Try(" + parameters + ") { }");
    std::vector<ComponentId> components;
    components.reserve(names.size());
    for (const std::string& name : names)
        components.push_back(program->findComponent(name).value());
    const std::vector scene(isInMain ? 1 : 0, program->findComponent("Main").value());
    const auto mismatch = findMismatch(*program, *program->systems[0], {components, scene});
    if (!mismatch)
        return "runs";
    return QString::fromStdString(mismatch->text + " at " +
                                  std::string(program->sources->textOf(mismatch->range)));
}

} // namespace

class RelationTest : public QObject {
    Q_OBJECT

private slots:
    void aWaitNamesFieldsAndTheSpawn()
    {
        QCOMPARE(whyOf("system Roll(mut Body body, with Rock) { body.x += body.y; }\n"
                       "system Sum(Body body, mut Log log) { log.sum += body.y; }"),
                 "Sum waits for Roll because Roll (4) writes Body, which Sum (5) reads.\n"
                 "Of Body, Roll writes x, and reads y; Sum reads y.\n"
                 "Both run for entities with Body and Rock, which a Spawn (3) makes.");
    }

    void anAddOrASceneEntityCanBeWhatBringsThemTogether()
    {
        const std::string both = "system Roll(mut Body body, with Rock, with Egg) { body.x = 1; }\n"
                                 "system Fly(mut Body body, with Egg) { body.x = 2; }\n"
                                 "component Egg { int age; }\n";
        QVERIFY(whyOf(both + "event(Spawned) Lay(with Rock) { this.Add(Egg); }")
                    .endsWith("with Body, Rock and Egg, which an Add(Egg) (7) makes."));

        Sources sources;
        sources.add("game.tide", beach + both);
        sources.add("nest.tprefab", "prefab Nest {\n entity Odd { Body { }; Rock { }; Egg { }; } }");
        const auto program = compile(std::move(sources)).program;
        QVERIFY(program);
        const Plan plan = planSystems(*program);
        QCOMPARE(
            explain(plan, relate(plan, SystemId{0}, SystemId{1})).back().textWithPlaces(*program->sources),
            "Both run for entities with Body, Rock and Egg, which the scene entity Odd (nest.tprefab:2) "
            "makes.");
    }

    void reachAndSparseFiltersAreExplained()
    {
        QVERIFY(whyOf("system Roll(mut Body body, with Rock) { body.x = 1; }\n"
                      "system Peek(World world, with Bird) { Debug.Log($\"{world.Has<Body>(this)}\"); }")
                    .endsWith("Peek touches no field.\n"
                              "Peek reaches any entity's Body through World, so no filter can part them."));
        QVERIFY(whyOf("system Drip(mut Body body, with Wet) { body.x = 1; }\n"
                      "system Bake(mut Body body, without Wet) { body.x = 2; }")
                    .contains("Filtering on Wet (5) does not part them"));
    }

    void aChainGivesTheCauseOfEachLink()
    {
        QCOMPARE(whyOf("system Blow(mut Wind wind) { wind.speed = 1; }\n"
                       "system Fly(mut Body body, Wind wind) { body.x = wind.speed; }\n"
                       "[After(Fly)] system Rest() { }\n"
                       "[After(Rest, Fly)] system Sleep() { }"),
                 "Sleep waits for Blow only through Fly.\n"
                 "Fly waits for Blow because Blow (4) writes Wind, which Fly (5) reads.\n"
                 "Sleep waits for Fly because Sleep (7) has [After(Fly)].");
    }

    void systemsThatOverlapSayWhatPartsThem()
    {
        const std::string roll =
            "system Roll(mut Body body, Wind wind, with Rock) { body.x = wind.speed; }\n";
        QCOMPARE(whyOf(roll + "system Fly(mut Body body, Wind wind, with Bird) { body.x = wind.speed; }"),
                 "Roll and Fly may run at the same time.\n"
                 "Both use Body, but never of the same entity: nothing makes one with Body, Rock and Bird.\n"
                 "Both only read Wind.");
        QVERIFY(whyOf(roll + "system Fly(mut Body body, without Rock) { body.x = 1; }")
                    .endsWith("Roll (4) needs Rock, which Fly (5) excludes."));
        QVERIFY(whyOf(roll + "system Note(mut Log log) { log.sum = 1; }")
                    .endsWith("They have no data in common."));
    }

    void theFirstFilterThatFailsIsNamed()
    {
        QCOMPARE(mismatchOf("Body body, with Rock, without Wet", {"Rock", "Body"}), "runs");
        QCOMPARE(mismatchOf("Body body, with Rock, without Wet", {"Wet"}), "needs Body at Body body");
        QCOMPARE(mismatchOf("Body body, without Wet", {"Body", "Wet"}), "excludes Wet at without Wet");
        QCOMPARE(mismatchOf("with Body, with scene Main", {"Body"}), "runs");
        QCOMPARE(mismatchOf("with Body, with scene Main", {"Body"}, false),
                 "needs a scene with Main at with scene Main");
        QCOMPARE(mismatchOf("query (Body body) all", {"Body"}), "runs once, for no entity at Try");
    }
};

TIDEPOOL_TEST(RelationTest)

} // namespace tidepool

#include "relation_test.moc"
