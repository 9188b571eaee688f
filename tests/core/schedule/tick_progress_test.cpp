#include "core/schedule/execution/tick_progress.h"
#include "tests/core/schedule/system_builder.h"
#include "tests/support/test.h"

namespace tidepool {
namespace {

struct OneLongChunk final : Workload {
    std::span<const std::uint32_t> chunkSizes(SystemId) override { return {&rows, 1}; }
    void prepare(SystemId, std::uint32_t) override {}
    bool run(const Slice&) override { return true; }
    void finish(SystemId) override {}

    std::uint32_t rows = 4096;
};

/// A tick of one system, in eight slices.
TickProgress beginEightSlices()
{
    const Plan plan({SystemBuilder("Only")});
    SlicedSystem system(SystemId{0}, plan[SystemId{0}]);
    OneLongChunk workload;
    system.prepare(workload, Threading::eager(2));
    TickProgress progress(plan);
    progress.begin({&system, 1});
    return progress;
}

} // namespace

class TickProgressTest : public QObject {
    Q_OBJECT

private slots:
    void aShareIsUsedUpBeforeAnotherIsHelpedWith()
    {
        TickProgress progress = beginEightSlices();
        QList<std::uint32_t> slices;
        for (const std::size_t share : {0, 1, 1, 0, 1, 1, 1, 0})
            slices.append(progress.take(share, 2).slice);
        QCOMPARE(slices, QList<std::uint32_t>({0, 4, 5, 1, 6, 7, 2, 3}));
        QVERIFY(!progress.hasJob());
    }

    void afterAFailureOnlyEarlierSlicesAreTaken()
    {
        TickProgress progress = beginEightSlices();
        progress.fail(progress.take(1, 2));
        QList<std::uint32_t> slices;
        while (progress.hasJob())
            slices.append(progress.take(1, 2).slice);
        QCOMPARE(slices, QList<std::uint32_t>({0, 1, 2, 3}));
    }
};

TIDEPOOL_TEST(TickProgressTest)

} // namespace tidepool

#include "tick_progress_test.moc"
