#include "core/ecs/change_queue.h"
#include "core/schedule/executor.h"
#include "tests/core/schedule/system_builder.h"
#include "tests/support/allocation_count.h"
#include "tests/support/test.h"

namespace tidepool {
namespace {

class IdleWorkload final : public Workload {
public:
    std::span<const std::uint32_t> chunkSizes(SystemId) override { return m_chunkSizes; }
    void prepare(SystemId, std::uint32_t) override {}
    bool run(const Slice&) override { return true; }
    void finish(SystemId) override {}

private:
    std::vector<std::uint32_t> m_chunkSizes{4096, 100};
};

} // namespace

class AllocationTest : public QObject {
    Q_OBJECT

private slots:
    void aSmallTickAllocatesNothing()
    {
        const std::chrono::hours ages(1);
        const std::vector<SystemDescription> systems{SystemBuilder("A"), SystemBuilder("B").once()};
        Executor executor(std::make_shared<Plan>(systems), {2, ages, ages});
        IdleWorkload workload;

        allocationCount = 0;
        executor.run(workload);
        if (allocationCount == 0)
            QSKIP("a sanitizer has taken over allocation");

        allocationCount = 0;
        executor.run(workload);
        QCOMPARE(allocationCount, 0U);
    }

    void aChangeQueueKeepsOnlyTheMemoryThatItNeedsTwice()
    {
        ChangeQueue queue;
        const auto allocationsOfBurst = [&] {
            allocationCount = 0;
            for (int change = 0; change < 10'000; ++change)
                queue.push(change::Destroy{});
            queue.clear();
            return allocationCount;
        };
        if (allocationsOfBurst() == 0)
            QSKIP("a sanitizer has taken over allocation");
        QVERIFY(allocationsOfBurst() > 0);
        QCOMPARE(allocationsOfBurst(), 0U);
    }
};

TIDEPOOL_TEST(AllocationTest)

} // namespace tidepool

#include "allocation_test.moc"
