#include "core/lang/analysis/planning.h"
#include "tests/core/lang/compiled.h"
#include "tests/support/test.h"

namespace tidepool {
namespace {

using Names = std::vector<std::string>;

const std::string rocksAndBirds =
    "scene Main { }\n"
    "component Body { float x; }\n"
    "component Rock { }\n"
    "component Bird { }\n"
    "event(Spawned) Setup(with Main) { Spawn(Body, Rock); Spawn(Body, Bird); }\n"
    "system Roll(mut Body body, with Rock) { body.x += 1; }\n"
    "system Fly(mut Body body, with Bird) { body.x += 2; }\n";

bool doesFlyWaitForRoll(const Program& program, const std::vector<Names>& placed)
{
    std::vector<std::vector<ComponentId>> entities;
    for (const Names& names : placed) {
        std::vector<ComponentId>& components = entities.emplace_back();
        for (const std::string& name : names)
            components.push_back(program.findComponent(name).value());
    }
    return planSystems(program, entities).runsAfter(SystemId{1}, SystemId{0});
}

/// `line: message` for each note of the game's only diagnostic.
Names notesOf(const std::string& text)
{
    Sources sources;
    sources.add("game.tide", text);
    const Compilation compilation = compile(std::move(sources));
    Names notes;
    for (const Diagnostic::Note& note : compilation.diagnostics.at(0).notes)
        notes.push_back(fmt::format("{}: {}", compilation.sources->locate(note.range).line, note.message));
    return notes;
}

} // namespace

class AnalysisTest : public QObject {
    Q_OBJECT

private slots:
    void placedEntitiesCanMakeSystemsMeet()
    {
        const auto program = compiledGame(rocksAndBirds);
        QVERIFY(!doesFlyWaitForRoll(*program, {}));
        QVERIFY(!doesFlyWaitForRoll(*program, {{"Rock"}, {"Bird", "Body"}}));
        QVERIFY(doesFlyWaitForRoll(*program, {{"Rock", "Bird", "Body"}}));
    }

    void thePlanForeseesWhatPlacedEntitiesBecome()
    {
        const auto program = compiledGame(rocksAndBirds + "[Sparse] component Egg { }\n"
                                                          "system Hatch(with Egg) { this.Add(Body); }");
        QVERIFY(!doesFlyWaitForRoll(*program, {}));
        QVERIFY(doesFlyWaitForRoll(*program, {{"Rock", "Bird"}}));
    }

    void tooManyPlacedArchetypesMakeEverySystemWait()
    {
        std::string text = rocksAndBirds + "component Seed { }\n";
        for (int index = 0; index < 11; ++index)
            text += fmt::format(
                "component C{0} {{ int n; }} system Grow{0}(with Seed) {{ this.Add(C{0}); }}\n", index);
        const auto program = compiledGame(text);
        QVERIFY(!doesFlyWaitForRoll(*program, {}));
        QVERIFY(doesFlyWaitForRoll(*program, {{"Seed"}}));
    }

    void accessesListTheFieldsReallyTouched()
    {
        const auto program =
            compiledGame("scene Main { int a; int b; int c; float2 d; mut void Copy() { c = b; } }\n"
                         "void Nudge(mut Main main) { main.d.x += 1; main.Copy(); }\n"
                         "system Step(mut Main main) { Nudge(main); }");
        const Plan plan = planSystems(*program);
        const Access& access = plan[SystemId{0}].accesses.at(0);
        QCOMPARE(access.fieldsRead, (Names{"b", "d"}));
        QCOMPARE(access.fieldsWritten, (Names{"c", "d"}));
        QCOMPARE(program->sources->textOf(access.range), "mut Main main");
    }

    void aForbiddenEffectShowsAShortestChainOfCalls()
    {
        QCOMPARE(notesOf("scene Main { }\n"
                         "system Step() { Outer(); }\n"
                         "void Outer() { Detour(); Inner(); }\n"
                         "void Detour() { Outer(); Inner(); }\n"
                         "void Inner() { Draw.Clear(Color.red); }\n"),
                 (Names{"3: 'Outer' calls 'Inner'", "5: 'Inner' does so here"}));
    }

    void aLoopInTheOrderShowsEachConstraint()
    {
        QCOMPARE(notesOf("scene Main { }\n[Before(B)] system A() { }\n[Before(A)] system B() { }\n"),
                 (Names{"2: this puts A before B", "3: this puts B before A"}));
    }
};

TIDEPOOL_TEST(AnalysisTest)

} // namespace tidepool

#include "analysis_test.moc"
