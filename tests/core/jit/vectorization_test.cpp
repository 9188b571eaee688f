#include "core/jit/executable.h"
#include "tests/support/compiled_program.h"
#include "tests/support/test.h"

namespace tidepool {

class VectorizationTest : public QObject {
    Q_OBJECT

private slots:
    void rowLoop_data()
    {
        QTest::addColumn<QString>("system");
        QTest::addColumn<bool>("isVectorized");
        QTest::newRow("vectors") << "(mut Gnat g, Wind w) { g.place += g.speed * w.force; }" << true;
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
        QTest::newRow("an open loop") << "(mut Gnat g) { while (g.age > 1) g.age = g.age / 2; }" << false;
    }

    void rowLoop()
    {
        QFETCH(QString, system);
        QFETCH(bool, isVectorized);
        const auto program = compileOrDie(R"(
            component Gnat { float2 place; float2 speed; int age; bool isAwake; }
            component Wing { float span; float lift; }
            [Sparse] component Stuck { }
            singleton Wind { float force; int gusts; }
            void Steer(mut Gnat gnat, float2 goal) { gnat.speed = Math.Normalize(goal - gnat.place); }
            system Fly)" + system.toStdString());
        const code::Routine& routine = *program->systems.back();
        QCOMPARE(Executable(program, {}, Optimize::Yes)[routine].isVectorized, isVectorized);
        QVERIFY(!Executable(program, {}, Optimize::No)[routine].isVectorized);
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
};

TIDEPOOL_TEST(VectorizationTest)

} // namespace tidepool

#include "vectorization_test.moc"
