#include "tests/bench/workloads/compiled_workload.h"
#include "tests/support/test.h"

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
