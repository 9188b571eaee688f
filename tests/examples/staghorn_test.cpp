#include "tests/examples/playthrough.h"
#include "tests/support/test.h"

namespace tidepool {

class StaghornTest : public QObject {
    Q_OBJECT

private slots:
    void theCoralGrowsAndIsEatenWhenLeftAlone()
    {
        Playthrough reef("staghorn", {.threading = {1}, .optimize = Optimize::No});
        reef.playScript();
        const std::vector<nlohmann::json> polyps = reef.all("Polyp");
        QCOMPARE_GE(polyps.size(), 12U);
        // The foot carries all the others.
        QCOMPARE(polyps.front()["load"].get<std::size_t>(), polyps.size() - 1);
        QCOMPARE(reef.singleton("Dive")["pearlsHeld"].get<int>(), 2);
        QCOMPARE_GT(reef.all("Fish").at(0)["secondsFleeing"].get<double>(), 0.0);

        Playthrough threaded("staghorn", {.threading = Threading::eager(4)});
        threaded.playScript();
        QCOMPARE(threaded.game().hash(), reef.game().hash());

        threaded.runTicks(90 * 60);
        QCOMPARE(threaded.singleton("Dive")["outcome"].get<std::string>(), "Lost");
        QCOMPARE(threaded.singleton("Dive")["pearlsHeld"].get<int>(), 0);
        QCOMPARE(threaded.all("Polyp").size(), 1U);
        QCOMPARE(threaded.all("Pearl").size(), 5U);
        QCOMPARE(threaded.game().validate(), std::vector<std::string>());
    }
};

TIDEPOOL_TEST(StaghornTest)

} // namespace tidepool

#include "staghorn_test.moc"
