#include "tests/examples/playthrough.h"
#include "tests/support/test.h"

namespace tidepool {

class FathomTest : public QObject {
    Q_OBJECT

private slots:
    void theScriptReachesTheSecondZoneAndThenSinks()
    {
        Playthrough fathom("fathom", {.optimize = Optimize::No});
        const QImage picture = fathom.playScript();
        const nlohmann::json voyage = fathom.singleton("Voyage");
        QCOMPARE(fathom.all("Zone").size(), 1U);
        QCOMPARE(fathom.all("Zone").at(0)["index"].get<int>(), 1);
        QCOMPARE_GT(voyage["score"].get<int>(), 1000);
        QCOMPARE_GE(voyage["pearls"].get<int>(), 8);
        QCOMPARE(fathom.all("Sonar").size(), 1U);
        QCOMPARE(fathom.all("Ending").size(), 0U);
        QCOMPARE(picture.pixel(30, 27), qRgb(0xff, 0x54, 0x70)); // The first heart.

        fathom.runTicks(80 * 60);
        QCOMPARE(fathom.all("Submarine").size(), 0U);
        QCOMPARE(fathom.all("Ending").size(), 1U);
        QCOMPARE(fathom.all("Ending").at(0)["won"].get<bool>(), false);
    }
};

TIDEPOOL_TEST(FathomTest)

} // namespace tidepool

#include "fathom_test.moc"
