#include "core/runtime/game_files.h"
#include "tests/bench/workloads/compiled_workload.h"
#include "tests/bench/workloads/large_game.h"
#include "tests/bench/workloads/many_systems.h"
#include "tests/support/allocation_count.h"
#include "tests/support/test.h"

#include <QTemporaryDir>

namespace tidepool {

/// What the benchmarks rest on, with nothing timed.
class WorkloadsTest : public QObject {
    Q_OBJECT

    static std::uint64_t finalDigest(const BenchWorkload& workload, const Contender& contender)
    {
        const auto simulation = contender.start(workload.count);
        for (int tick = 0; tick < workload.ticks; ++tick)
            simulation->tick();
        return simulation->digest();
    }

    static void addWorkloadRows()
    {
        QTest::addColumn<BenchWorkload>("workload");
        for (const BenchWorkload& workload : benchWorkloads())
            QTest::newRow(workload.name.c_str()) << workload;
    }

private slots:
    void theGameEndsWithTheDigest_data() { addWorkloadRows(); }

    void theGameEndsWithTheDigest()
    {
        QFETCH(BenchWorkload, workload);
        QCOMPARE(finalDigest(workload, tideContender(workload, 2)), workload.digest);
    }

    void everyRivalAgreesWithTheGame_data() { addWorkloadRows(); }

    void everyRivalAgreesWithTheGame()
    {
        QFETCH(BenchWorkload, workload);
        workload.count /= 40;
        const std::uint64_t digest = finalDigest(workload, tideContender(workload, 1));
        for (const auto& forms : {arrayContenders(workload.kind), enttContenders(workload.kind)}) {
            for (const Contender& form : forms)
                QVERIFY2(finalDigest(workload, form) == digest, form.name.c_str());
        }
    }

    void anIdleMatchAllocatesNothing()
    {
        allocationCount = 0;
        const CompiledGame compiled(gameOfSmallSystems(8, 5, 20));
        if (allocationCount == 0)
            QSKIP("a sanitizer has taken over allocation");
        const auto game = compiled.start(1);
        game->tick();

        allocationCount = 0;
        for (int tick = 0; tick < 100; ++tick)
            game->tick();
        QCOMPARE(allocationCount, 0U);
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
        QCOMPARE(particles.kind, WorkloadKind::Particles);
        const CompiledGame compiled(sourceOf(particles));
        QVERIFY((*compiled.executable)[*compiled.program->systems.at(0)].isVectorized);
    }
};

TIDEPOOL_TEST(WorkloadsTest)

} // namespace tidepool

#include "workloads_test.moc"
