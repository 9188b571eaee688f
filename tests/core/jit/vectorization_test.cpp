#include "core/jit/executable.h"
#include "core/runtime/natives/all_natives.h"
#include "tests/support/compiled_program.h"
#include "tests/support/test.h"

namespace tidepool {
namespace {

std::shared_ptr<const Program> gnatsWith(const QString& system)
{
    return compileOrDie(R"(
        component Gnat { float2 place; float2 speed; int age; bool isAwake; Entity mate; List<int> meals; }
        component Wing { float span; float lift; }
        [Sparse] component Stuck { }
        component Trail { int[3] marks; }
        singleton Wind { float force; int gusts; Random luck; }
        event Buzzed { }
        void Steer(mut Gnat gnat, float2 goal) { gnat.speed = Math.Normalize(goal - gnat.place); }
        void Mark(mut int[3] marks, int age) { marks[age % 3] += 1; }
        float SpanOf(World world, Entity gnat) { return world.Get<Wing>(gnat).span; }
        void Complain() { Debug.Log("ouch"); }
        int Brood(int n) { return n < 2 ? 1 : Brood(n - 1) + Brood(n - 2); }
        system Fly)" + system.toStdString());
}

} // namespace

class VectorizationTest : public QObject {
    Q_OBJECT

private slots:
    void rowLoop_data()
    {
        QTest::addColumn<QString>("system");
        QTest::addColumn<bool>("isVectorized");
        QTest::newRow("vectors") << "(mut Gnat g, Wind w) { g.place += g.speed * w.force; }" << true;
        QTest::newRow("a copy and a reset") << "(mut Gnat g) { g.place = g.speed; g.age = 0; }" << true;
        QTest::newRow("branches")
            << "(mut Gnat g) { if (g.age > 9) return; if (g.place.y < 0) g.speed = -g.speed; }" << true;
        QTest::newRow("a singleton read on one side")
            << "(mut Gnat g, Wind w) { if (g.isAwake) g.place.x += w.force; }" << true;
        QTest::newRow("the game's functions") << "(mut Gnat g) { Steer(g, float2(1, 2)); }" << true;
        QTest::newRow("sine and power")
            << "(mut Gnat g) { g.place = Math.Pow(Math.Sin(g.speed), 1.5); }" << true;
        QTest::newRow("conversions") << "(mut Gnat g) { g.age = int(Math.Floor(g.place.x)) / 3; }" << true;
        QTest::newRow("a short loop")
            << "(mut Gnat g) { for (var i = 0; i < 3; i++) g.place += g.speed * i; }" << true;
        QTest::newRow("a sparse filter") << "(mut Gnat g, without Stuck) { g.place += g.speed; }" << true;
        QTest::newRow("an integer total") << "(Gnat g, mut Wind w) { w.gusts += g.age; }" << true;
        QTest::newRow("a sum over a query")
            << "(mut Wing w, query (Gnat g) all) { foreach (var o in all) w.lift += o.g.place.x / w.span; }"
            << true;
        QTest::newRow("a search in a sparse query")
            << "(mut Wing w, query (Gnat g, with Stuck) all) { foreach (var o in all) { w.lift += 1; "
               "if (o.g.place.x > w.span) break; } }"
            << true;
        QTest::newRow("a count") << "(Gnat g, mut Wind w) { if (g.isAwake) w.gusts++; }" << true;
        QTest::newRow("a switch") << R"((mut Gnat g) { switch (g.age) {
            case 0: g.place += g.speed; break; case 1: g.speed *= 0.5; break; default: g.age = 0; break; } })"
                                  << true;
        QTest::newRow("a choice of constants") << "(mut Gnat g) { g.place.x += g.age == 0 ? 1.0 : g.age == 1 "
                                                  "? 5 : g.age == 2 ? 7 : g.age == 3 ? 2 : 0; }"
                                               << true;
        QTest::newRow("noise") << "(mut Gnat g) { g.speed.x = Math.Perlin(float3(g.place, 1)); }" << true;
        QTest::newRow("a longer loop")
            << "(mut Gnat g) { for (var i = 0; i < 24; i++) Steer(g, g.speed * i); }" << true;
        QTest::newRow("an open loop") << "(mut Gnat g) { while (g.age > 1) g.age = g.age / 2; }" << false;
        QTest::newRow("a spawn now and then")
            << "(mut Gnat g) { g.age++; if (g.age > 9) Spawn(Wing { span = g.place.x }); }" << true;
        QTest::newRow("a log now and then")
            << "(Gnat g, without Stuck) { if (g.age > 9) Complain(); }" << true;
        QTest::newRow("an assert") << "(mut Gnat g) { Debug.Assert(g.age > 0); g.place += g.speed; }" << true;
        QTest::newRow("a look at another")
            << "(mut Gnat g, World world) { g.place.x += world.Get<Wing>(g.mate).span; }" << true;
        QTest::newRow("a look now and then") << "(mut Gnat g, World world) { if (g.age > 9 && "
                                                "world.TryGet<Wing>(g.mate, out var w)) g.place.x = w.span; }"
                                             << true;
        QTest::newRow("a spawn by chance")
            << "(Gnat g) { if (Random.NextFloat() < 0.1) Spawn(Wing); }" << true;
        QTest::newRow("chance, and a sparse filter")
            << "(mut Gnat g, without Stuck) { g.place.x += Random.NextFloat(); }" << true;
        QTest::newRow("a look in a function")
            << "(mut Gnat g, World world) { g.place.x += SpanOf(world, g.mate); }" << true;
        QTest::newRow("a look at other fields of its own kind")
            << "(mut Wing w, Gnat g, World world) { w.lift = SpanOf(world, g.mate); }" << true;
        QTest::newRow("a sum over other fields of its own kind")
            << "(mut Wing w, query (Wing w) all) { foreach (var o in all) w.lift += o.w.span / w.span; }"
            << true;
        QTest::newRow("a look after a rare spawn and return")
            << "(mut Gnat g, World world) { if (g.age > 9) { Spawn(Wing); return; } g.place.x += "
               "SpanOf(world, g.mate); }"
            << true;
        QTest::newRow("a look after a rare log of text")
            << "(mut Gnat g, World world) { if (g.age > 9) { var text = $\"{g.age}\"; Debug.Log(text); "
               "return; } g.place.x += SpanOf(world, g.mate); }"
            << true;
        QTest::newRow("a call for every row, beside a wide copy")
            << "(mut Transform t, Gnat g) { t.position = float3(g.place, 0); }" << false;
        QTest::newRow("a world matrix")
            << "(mut Wing w, World world) { w.lift = world.LocalToWorld(this).c3.y; }" << true;
    }

    void rowLoop()
    {
        QFETCH(QString, system);
        QFETCH(bool, isVectorized);
        const auto program = gnatsWith(system);
        const code::Routine& routine = *program->systems.back();
        QCOMPARE(Executable(program, allNatives(), Optimize::Yes)[routine].isVectorized, isVectorized);
        QVERIFY(!Executable(program, allNatives(), Optimize::No)[routine].isVectorized);
    }

    void changesToTheOwnEntityKeepALoopVectorized()
    {
        const auto program = compileOrDie(R"(
            component Gnat { float height; int age; }
            component Stuck { }
            system Age(mut Gnat g) { g.age += 1; if (g.age > 9) this.Destroy(); }
            system Land(Gnat g, without Stuck) { if (g.height < 0) this.Add(Stuck); })");
        Natives natives;
        natives.add(helper::clearFlags, +[](ExecutionState&, void*, int, int) {});
        natives.add(helper::recordFlagged, +[](ExecutionState&, void*, int, int, void*, void*, int) {});
        const Executable executable(program, natives, Optimize::Yes);
        for (const code::Routine* system : program->systems)
            QVERIFY2(executable[*system].isVectorized, system->displayName.c_str());
    }

    void obstacle_data()
    {
        using enum VectorObstacle::Kind;
        QTest::addColumn<QString>("system");
        QTest::addColumn<VectorObstacle::Kind>("kind");
        QTest::addColumn<QString>("place");
        QTest::addColumn<bool>("isKnownAtOnce");
        QTest::newRow("once") << "(mut Wind w) { w.gusts++; }" << NotPerEntity << "" << true;
        QTest::newRow("a log, before the text that it prints")
            << "(Gnat g) { Debug.Log($\"{g.age}\"); }" << Log << "Debug.Log(" << true;
        QTest::newRow("a log in a function")
            << "(Gnat g) { Complain(); }" << Log << "Debug.Log(\"ouch" << true;
        QTest::newRow("an assert on what all share")
            << "(Gnat g, mut Wind w) { w.gusts++; Debug.Assert(w.gusts > 0); }" << SharedByAll << "mut Wind w"
            << false;
        QTest::newRow("an assert beside a look at its own kind")
            << "(mut Wing w, Gnat g, World world) { if (g.isAwake) Debug.Assert(world.Get<Wing>(g.mate).span "
               "> 0); w.span++; }"
            << Assert << "Debug.Assert(" << false;
        QTest::newRow("a look at its own kind")
            << "(mut Wing w, Gnat g, World world) { w.span = world.Get<Wing>(g.mate).span; }" << OtherEntities
            << "World world" << false;
        QTest::newRow("a float sum of what is looked up")
            << "(Gnat g, mut Wind w, World world) { w.force += world.Get<Wing>(g.mate).span; }" << FloatSum
            << "mut Wind w" << false;
        QTest::newRow("a spawn") << "(Gnat g) { Spawn(Gnat); }" << Spawn << "Spawn(" << true;
        QTest::newRow("what all meet, before what only some do")
            << "(Gnat g) { if (g.isAwake) Complain(); Spawn(Gnat); }" << Spawn << "Spawn(" << true;
        QTest::newRow("an event") << "(Gnat g) { Send(Buzzed { }); }" << Send << "Send(" << true;
        QTest::newRow("recursion") << "(mut Gnat g) { g.age = Brood(g.age); }" << Recursion << "Brood(g"
                                   << true;
        QTest::newRow("an open loop")
            << "(mut Gnat g) { while (g.age > 1) g.age /= 2; }" << OpenLoop << "while" << true;
        QTest::newRow("a change to another")
            << "(Gnat g) { g.mate.Destroy(); }" << Change << "g.mate.Destroy" << false;
        QTest::newRow("a parent") << "(mut Gnat g, World world) { g.mate = world.Parent(g.mate); }"
                                  << OtherEntities << "world.Parent" << false;
        QTest::newRow("a look at another")
            << "(mut Wing w, Gnat g, World world) { w.lift = world.Get<Gnat>(g.mate).place.x; }"
            << OtherEntities << "world.Get" << false;
        QTest::newRow("a list") << "(mut Gnat g) { g.meals.Add(1); }" << Container << "g.meals.Add" << false;
        QTest::newRow("a loop up to a variable")
            << "(mut Gnat g) { for (var i = 0; i < g.age; i++) g.place += g.speed; }" << UncountedLoop
            << "for" << false;
        QTest::newRow("a long loop") << "(mut Gnat g) { for (var i = 0; i < 9000; i++) g.place *= g.speed; }"
                                     << LongLoop << "for" << false;
        QTest::newRow("a float sum") << "(Gnat g, mut Wind w) { w.force += g.speed.x; }" << FloatSum
                                     << "mut Wind w" << false;
        QTest::newRow("a shared generator") << "(mut Gnat g, mut Wind w) { g.age = w.luck.NextInt(); }"
                                            << SharedWrite << "mut Wind w" << false;
        QTest::newRow("an array, before a rare log")
            << "(Gnat g, mut Trail t) { Mark(t.marks, g.age); if (g.isAwake) Complain(); }" << Array << ""
            << false;
        QTest::newRow("a log in each round of a short loop")
            << "(Gnat g) { for (var i = 0; i < 3; i++) Complain(); }" << Log << "Debug.Log(" << false;
        QTest::newRow("a list, beside a total")
            << "(Gnat g, mut Wind w) { w.gusts += g.meals.count; }" << Container << "" << false;
        QTest::newRow("nothing to gain") << "(Gnat g) { }" << NotWorthwhile << "" << false;
    }

    void obstacle()
    {
        QFETCH(QString, system);
        QFETCH(VectorObstacle::Kind, kind);
        QFETCH(QString, place);
        QFETCH(bool, isKnownAtOnce);
        const auto program = gnatsWith(system);
        const auto compiled = [&](Optimize optimize) {
            return Executable(program, allNatives(), optimize)[*program->systems.back()];
        };
        const CompiledRoutine optimized = compiled(Optimize::Yes);
        QVERIFY(!optimized.isVectorized);
        QCOMPARE(describe(optimized.vectorObstacle), describe(VectorObstacle{kind}));
        const SourceRange range = optimized.vectorObstacle.range;
        QCOMPARE(range.isSomewhere(), !place.isEmpty());
        if (range.isSomewhere())
            QCOMPARE(QString::fromUtf8(program->sources->textOf(range)).left(place.size()), place);
        QCOMPARE(compiled(Optimize::No).vectorObstacle.kind,
                 isKnownAtOnce ? kind : VectorObstacle::Kind::NotOptimized);
    }
};

TIDEPOOL_TEST(VectorizationTest)

} // namespace tidepool

#include "vectorization_test.moc"
