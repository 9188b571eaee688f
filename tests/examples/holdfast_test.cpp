#include "core/lang/analysis/advice.h"
#include "tests/examples/playthrough.h"
#include "tests/support/test.h"

namespace tidepool {
namespace {

constexpr std::size_t holdfastWarnings = 2;

} // namespace

class HoldfastTest : public QObject {
    Q_OBJECT

private slots:
    void theScriptCatchesUrchins()
    {
        Playthrough cove("holdfast", {.threading = {1}, .optimize = Optimize::No}, holdfastWarnings);
        const QImage picture = cove.playScript();
        QCOMPARE(cove.game().tickCount(), 360);
        const auto caught = cove.singleton("Tally")["caught"].get<std::size_t>();
        QCOMPARE_GE(caught, 2U);
        // Five are there from the start, and one settles every 150 ticks.
        QCOMPARE(cove.all("Urchin").size(), 5 + 2 - caught);
        QCOMPARE_LT(cove.all("Otter").at(0)["breath"].get<double>(), 0.6);
        QCOMPARE_GT(cove.all("Glowing").size(), 10U);
        // The forest's meter is more than half full.
        QCOMPARE(picture.pixel(380, 27), qRgb(199, 173, 51));

        Playthrough threaded("holdfast", {.threading = Threading::eager(4)}, holdfastWarnings);
        threaded.playScript();
        QCOMPARE(threaded.game().hash(), cove.game().hash());
    }

    void itGetsEachKindOfAdviceOnce()
    {
        Playthrough cove("holdfast", {.optimize = Optimize::No}, holdfastWarnings);
        QStringList titles;
        for (const Advice& advice : adviseOn(cove.game().program(), *cove.game().plan())) {
            QVERIFY2(!advice.waitsRemoved.empty(), advice.title.c_str());
            titles << QString::fromStdString(advice.title);
        }
        titles.sort();
        QCOMPARE(titles, QStringList({"Drop 'mut' from Sun in Grow", "Mark Glowing [Dense]",
                                      "Move lean out of Kelp", "Remove [After(TurnDay)] from TurnCurrent",
                                      "Send an event in place of Set<Kelp> in Graze",
                                      "Write 'with Urchin' in Catch"}));
    }
};

TIDEPOOL_TEST(HoldfastTest)

} // namespace tidepool

#include "holdfast_test.moc"
