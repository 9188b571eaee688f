#include "tests/examples/playthrough.h"
#include "tests/support/test.h"

#include <cmath>

namespace tidepool {

class ShoalTest : public QObject {
    Q_OBJECT

private slots:
    void theScriptFeedsTheShoalAndSplashes()
    {
        Playthrough shoal("shoal", {.optimize = Optimize::No});
        const QImage picture = shoal.playScript();
        const nlohmann::json tally = shoal.singleton("Tally");
        QCOMPARE(shoal.game().tickCount(), 600);
        QCOMPARE_GT(tally["eaten"].get<int>(), 10);
        QCOMPARE(tally["fish"].get<int>(), 48 + tally["eaten"].get<int>() - tally["lost"].get<int>());
        QCOMPARE(shoal.all("Fish").size(), tally["fish"].get<std::size_t>());
        QCOMPARE(shoal.all("Plankton").size(), 14U);
        QCOMPARE(shoal.all("Startling").size(), 1U);

        // The pointer left the lure at (330, 160), and forty frames of the key took it four units right.
        const double lureX = shoal.singleton("Lure")["position"][0];
        QCOMPARE_LT(std::abs(lureX - ((330 - 480) / (540 / 10.2) + 4)), 0.01);
        QCOMPARE(picture.pixel(542, 160), qRgb(255, 255, 255));

        Playthrough optimized("shoal", {.optimize = Optimize::Yes});
        optimized.playScript();
        QCOMPARE(optimized.game().hash(), shoal.game().hash());
    }
};

TIDEPOOL_TEST(ShoalTest)

} // namespace tidepool

#include "shoal_test.moc"
