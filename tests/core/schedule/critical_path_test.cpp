#include "core/schedule/critical_path.h"
#include "tests/core/schedule/system_builder.h"
#include "tests/support/test.h"

namespace tidepool {
namespace {

using namespace std::chrono_literals;

/// Left and Right wait for Top, and Bottom for all three.
Plan diamond()
{
    return Plan({SystemBuilder("Top").writes(pond::place),
                 SystemBuilder("Left").reads(pond::place).writes(pond::speed),
                 SystemBuilder("Right").reads(pond::place).writes(pond::size),
                 SystemBuilder("Bottom").reads(pond::place).reads(pond::speed).reads(pond::size),
                 SystemBuilder("Apart").writes(pond::clock)});
}

QString longestOf(const std::vector<std::chrono::nanoseconds>& times,
                  const std::vector<WaitBetween>& ignored = {})
{
    const Plan plan = diamond();
    const CriticalPath path = findCriticalPath(plan, times, ignored);
    QString text;
    for (const SystemId system : path.systems)
        text += QString::fromStdString(plan[system].name) + ' ';
    return text + QString::number(path.length.count());
}

} // namespace

class CriticalPathTest : public QObject {
    Q_OBJECT

private slots:
    void itTakesTheSlowerBranch()
    {
        QCOMPARE(longestOf({1ns, 20ns, 30ns, 4ns, 5ns}), "Top Right Bottom 35");
        QCOMPARE(longestOf({1ns, 30ns, 20ns, 4ns, 5ns}), "Top Left Bottom 35");
        QCOMPARE(longestOf({1ns, 30ns, 20ns, 4ns, 50ns}), "Apart 50");
        QVERIFY(findCriticalPath({}, {}).systems.empty());
    }

    void itNeverTakesAnImpliedWait()
    {
        QCOMPARE(longestOf({9ns, 0ns, 0ns, 1ns, 0ns}), "Top Right Bottom 10");
    }

    void ignoredWaitsHoldNothingUp()
    {
        QCOMPARE(longestOf({1ns, 20ns, 30ns, 14ns, 5ns}, {{SystemId{2}, SystemId{3}}}), "Top Left Bottom 35");
    }

    void onlyNeighboursOnItAreItsWaits()
    {
        const CriticalPath path{{SystemId{0}, SystemId{2}, SystemId{3}}};
        QVERIFY(path.contains(WaitBetween{SystemId{0}, SystemId{2}}));
        QVERIFY(!path.contains(WaitBetween{SystemId{0}, SystemId{3}}));
        QVERIFY(!path.contains(WaitBetween{SystemId{0}, SystemId{1}}));
    }

    void onlyEnoughWorkThatCanSplitIsShared()
    {
        const SystemDescription free = SystemBuilder("Free").writes(pond::place);
        QVERIFY(expectedDuration(free, 400us, 4) == 100us);
        QVERIFY(expectedDuration(free, 10us, 4) == 10us);
        QVERIFY(expectedDuration(SystemBuilder("Held").writes(pond::clock), 400us, 4) == 400us);
    }
};

TIDEPOOL_TEST(CriticalPathTest)

} // namespace tidepool

#include "critical_path_test.moc"
