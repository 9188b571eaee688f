#include "core/runtime/game_files.h"
#include "tests/bench/workloads/compiled_workload.h"
#include "tests/bench/workloads/large_game.h"
#include "tests/support/test.h"

#include <QTemporaryDir>

namespace tidepool {

/// What the benchmarks rest on, with nothing timed.
class WorkloadsTest : public QObject {
    Q_OBJECT

    static std::uint64_t finalDigest(const BenchWorkload& workload, Simulation& simulation)
    {
        for (int tick = 0; tick < workload.ticks; ++tick)
            simulation.tick();
        return simulation.digest();
    }

private slots:
    void everyContenderEndsWithTheDigest_data()
    {
        QTest::addColumn<BenchWorkload>("workload");
        for (const BenchWorkload& workload : benchWorkloads()) {
            if (workload.entityCount <= 100'000)
                QTest::newRow(workload.name.c_str()) << workload;
        }
    }

    void everyContenderEndsWithTheDigest()
    {
        QFETCH(BenchWorkload, workload);
        for (const Contender& baseline : workload.baselines)
            QCOMPARE(finalDigest(workload, *baseline.start(workload.entityCount)), workload.digest);
        const CompiledWorkload compiled(workload);
        QCOMPARE(finalDigest(workload, *compiled.start(1)), workload.digest);
        QCOMPARE(finalDigest(workload, *compiled.start(2)), workload.digest);
    }

    void theLargeGameHasItsLinesAndCompiles()
    {
        const QTemporaryDir folder;
        const int lines = writeLargeGame(folder.path().toStdString(), 2);
        QVERIFY(lines >= 2000 && lines < 2400);
        QVERIFY(loadGame(folder.path().toStdString()).compilation.program);
    }

    void theParticleLoopIsVectorised()
    {
        const BenchWorkload particles = benchWorkloads().front();
        QCOMPARE(particles.game, "particles.tide");
        const CompiledWorkload compiled(particles);
        QVERIFY((*compiled.executable)[*compiled.program->systems.at(0)].isVectorized);
    }
};

TIDEPOOL_TEST(WorkloadsTest)

} // namespace tidepool

#include "workloads_test.moc"
