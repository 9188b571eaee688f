#include "core/schedule/executor.h"
#include "tests/core/schedule/system_builder.h"
#include "tests/support/test.h"

#include <functional>
#include <mutex>
#include <random>
#include <thread>

namespace tidepool {
namespace {

/// Notes in which order things happen to each system.
class RecordingWorkload final : public Workload {
public:
    struct Record {
        std::vector<std::uint32_t> chunkSizes{1};
        std::vector<std::vector<RowRange>> slices;
        /// Moments on one counter; 0 for never.
        int firstStart = 0;
        int lastEnd = 0;
        int finishBegan = 0;
        int finishEnded = 0;
    };

    explicit RecordingWorkload(std::size_t systemCount) : records(systemCount) {}

    std::span<const std::uint32_t> chunkSizes(SystemId system) override { return of(system).chunkSizes; }

    void prepare(SystemId system, std::uint32_t sliceCount) override
    {
        of(system) = {of(system).chunkSizes, std::vector<std::vector<RowRange>>(sliceCount)};
    }

    bool run(const Slice& slice) override
    {
        Record& record = of(slice.system);
        std::unique_lock lock(m_mutex);
        if (record.firstStart == 0)
            record.firstStart = ++m_moment;
        record.slices[slice.index].assign(slice.rows.begin(), slice.rows.end());
        lock.unlock();
        const bool succeeded = body(slice);
        lock.lock();
        record.lastEnd = ++m_moment;
        return succeeded;
    }

    void finish(SystemId system) override
    {
        of(system).finishBegan = ++m_moment;
        std::this_thread::yield();
        of(system).finishEnded = ++m_moment;
    }

    Record& of(SystemId system) { return records[indexOf(system)]; }

    std::vector<Record> records;
    std::function<bool(const Slice&)> body = [](const Slice&) { return true; };

private:
    std::mutex m_mutex;
    std::atomic<int> m_moment = 0;
};

/// Gives up after a long time, so that a broken executor fails its test instead of hanging.
bool eventually(const std::atomic<bool>& flag)
{
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(20);
    while (!flag && std::chrono::steady_clock::now() < deadline)
        std::this_thread::yield();
    return flag;
}

std::shared_ptr<const Plan> planOf(std::vector<SystemDescription> systems)
{
    return std::make_shared<Plan>(std::move(systems));
}

std::shared_ptr<const Plan> randomPlan(std::mt19937& random)
{
    const std::array resources{pond::place, pond::speed, pond::size, pond::clock};
    const auto below = [&](std::size_t limit) { return static_cast<std::uint32_t>(random() % limit); };
    std::vector<SystemDescription> systems(1 + below(16));
    for (std::size_t i = 0; i < systems.size(); ++i) {
        SystemBuilder system("S");
        below(4) == 0 ? system.once() : system.on({below(3)});
        for (std::uint32_t count = below(3); count > 0; --count) {
            const Resource& resource = resources[below(resources.size())];
            below(2) == 0 ? system.reads(resource) : system.writes(resource);
        }
        if (below(3) == 0)
            system.spawns();
        if (i > 0 && below(6) == 0)
            system.placed(after(below(i)));
        systems[i] = system;
    }
    return planOf(std::move(systems));
}

/// Whether the slices hold each row once, in order, and are cut on multiples of 64.
bool coversEveryRow(const RecordingWorkload::Record& record)
{
    std::vector<std::uint32_t> covered(record.chunkSizes.size());
    std::uint32_t lastChunk = 0;
    for (const auto& slice : record.slices) {
        for (const RowRange& rows : slice) {
            if (rows.chunk < lastChunk || rows.begin != covered[rows.chunk] || rows.begin % 64 != 0)
                return false;
            covered[rows.chunk] = rows.end;
            lastChunk = rows.chunk;
        }
    }
    return covered == record.chunkSizes;
}

} // namespace

class ExecutorTest : public QObject {
    Q_OBJECT

    static void verifyTick(const Plan& plan, RecordingWorkload& workload)
    {
        int lastSpawnerDone = 0;
        for (const SystemId system : plan.ids()) {
            const auto& record = workload.of(system);
            QVERIFY(record.finishBegan > record.lastEnd);
            QVERIFY(plan[system].isPerEntity ? coversEveryRow(record) : record.firstStart > 0);
            QVERIFY(plan[system].canSplit() || record.slices.size() <= 1);
            const int start = record.slices.empty() ? record.finishBegan : record.firstStart;
            for (const Wait& wait : plan.waits(system))
                QVERIFY(workload.of(wait.on).finishEnded < start);
            if (plan[system].spawnsAt) {
                QVERIFY(lastSpawnerDone < record.finishBegan);
                lastSpawnerDone = record.finishEnded;
            }
        }
    }

private slots:
    void respectsEveryWaitOfRandomPlans()
    {
        for (unsigned seed = 0; seed < 100; ++seed) {
            std::mt19937 random(seed);
            const auto plan = randomPlan(random);
            Executor executor(plan, Threading::eager(1 + seed % 4));
            RecordingWorkload workload(plan->size());
            workload.body = [](const Slice&) {
                std::this_thread::yield();
                return true;
            };
            for (int tick = 0; tick < 3; ++tick) {
                for (auto& record : workload.records) {
                    record.chunkSizes.resize(random() % 4);
                    std::ranges::generate(record.chunkSizes, [&] { return random() % 3 * (random() % 300); });
                }
                QVERIFY(!executor.run(workload));
                verifyTick(*plan, workload);
                QVERIFY2(!QTest::currentTestFailed(), qPrintable(QString("seed %1").arg(seed)));
            }
        }
    }

    void stagesAreNotBarriers()
    {
        Executor executor(planOf({SystemBuilder("Slow"), SystemBuilder("First").writes(pond::size),
                                  SystemBuilder("Second").reads(pond::size)}),
                          Threading::eager(2));
        std::atomic<bool> secondRan = false;
        RecordingWorkload workload(3);
        workload.body = [&](const Slice& slice) {
            if (slice.system == SystemId{2})
                secondRan = true;
            return slice.system != SystemId{0} || eventually(secondRan);
        };
        QVERIFY(!executor.run(workload));
    }

    void aSmallTickStaysOnTheCallingThread()
    {
        const std::chrono::hours ages(1);
        Executor executor(planOf({SystemBuilder("A"), SystemBuilder("B")}), {4, ages, ages});
        RecordingWorkload workload(2);
        workload.records[0].chunkSizes = {4096, 4096};
        workload.body = [caller = std::this_thread::get_id()](const Slice& slice) {
            return slice.thread == 0 && std::this_thread::get_id() == caller;
        };
        QVERIFY(!executor.run(workload));
        QCOMPARE(workload.records[0].slices.size(), 1U);
    }

    void splitsOneChunkOnceItProvesCostly()
    {
        const std::chrono::milliseconds cost(1);
        Executor executor(planOf({SystemBuilder("Heavy")}), {2});
        RecordingWorkload workload(1);
        workload.records[0].chunkSizes = {512};
        workload.body = [&](const Slice&) {
            std::this_thread::sleep_for(cost);
            return true;
        };
        executor.run(workload);
        QCOMPARE(workload.records[0].slices.size(), 1U);
        QVERIFY(executor.timeOf(SystemId{0}) >= cost);

        executor.run(workload);
        QCOMPARE(workload.records[0].slices.size(), 8U);
        QCOMPARE(executor.timeline().size(), 8U);
    }

    void aSystemWithAQueryIsSplitFromItsFirstTick()
    {
        SystemDescription pairs = SystemBuilder("Pairs");
        pairs.accesses.push_back(
            {.resource = {Resource::Kind::Component, 0, "Star"}, .route = Access::Route::Query});
        Executor executor(planOf({pairs}), {2});
        RecordingWorkload workload(1);
        workload.records[0].chunkSizes = {2048};
        executor.run(workload);
        QCOMPARE(workload.records[0].slices.size(), 8U);
    }

    void reportsTheFaultThatOneThreadWouldMeetFirst()
    {
        Executor executor(planOf({SystemBuilder("Slow").writes(pond::size),
                                  SystemBuilder("Late").reads(pond::size), SystemBuilder("Quick")}),
                          Threading::eager(2));
        std::atomic<bool> quickFailed = false;
        RecordingWorkload workload(3);
        workload.records[1].chunkSizes = {512};
        workload.body = [&](const Slice& slice) {
            if (slice.system == SystemId{0})
                return eventually(quickFailed) && !slice.stop;
            if (slice.system == SystemId{1})
                return slice.index < 3;
            quickFailed = true;
            return false;
        };
        const FailedSlice failed = executor.run(workload).value_or(FailedSlice{});
        QCOMPARE(failed.system, SystemId{1});
        QCOMPARE(failed.index, 3U);
        QVERIFY(workload.records[0].finishEnded > 0);
        QCOMPARE(workload.records[1].finishBegan, 0);
    }

    void aFaultStopsLaterSystemsAndSparesTheNextTick()
    {
        Executor executor(planOf({SystemBuilder("Faulty"), SystemBuilder("Endless")}), Threading::eager(2));
        std::atomic<bool> endlessBegan = false;
        bool wasStopped = false;
        RecordingWorkload workload(2);
        workload.body = [&](const Slice& slice) {
            if (slice.system == SystemId{0})
                return !eventually(endlessBegan);
            endlessBegan = true;
            wasStopped = eventually(slice.stop);
            return false;
        };
        const auto failed = executor.run(workload);
        QVERIFY(failed && failed->system == SystemId{0});
        QVERIFY(wasStopped);

        workload.body = [](const Slice& slice) { return !slice.stop; };
        QVERIFY(!executor.run(workload));
    }

    void staysStoppedUntilResumed()
    {
        for (const unsigned threads : {1U, 2U}) {
            Executor executor(planOf({SystemBuilder("A"), SystemBuilder("B")}), Threading::eager(threads));
            RecordingWorkload workload(2);
            workload.body = [&](const Slice& slice) {
                std::jthread([&] { executor.stop(); }).join();
                return !slice.stop;
            };
            QVERIFY(executor.run(workload));
            workload.body = [](const Slice& slice) { return !slice.stop; };
            QVERIFY(executor.run(workload));
            executor.resume();
            QVERIFY(!executor.run(workload));
        }
    }
};

TIDEPOOL_TEST(ExecutorTest)

} // namespace tidepool

#include "executor_test.moc"
